// Starts and stops the worker that the computer thinks in.

import { send } from "./frames.js";
import { page } from "./game.js";
import { serveRequests } from "./thinker.js";

let workerModule;
let workerAddress;
let worker = null;
let isThinking = false;

// The page is one file, so the worker's script is put together from pieces of it.
export function prepareWorker(module) {
  const code = [document.getElementById("glue").textContent, `;(${serveRequests})()`];
  workerAddress = URL.createObjectURL(new Blob(code, { type: "text/javascript" }));
  workerModule = module;
}

function startWorker() {
  worker = new Worker(workerAddress);
  worker.postMessage(workerModule);
  worker.onmessage = ({ data }) => {
    isThinking = false;
    if (data) send(() => page.thought(data));
  };
}

export function think(request) {
  if (!worker) startWorker();
  isThinking = true;
  worker.postMessage(request);
}

// Interrupting a search needs shared memory, which a local file cannot have. So the worker is ended.
export function stopThinking() {
  if (!isThinking) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
  isThinking = false;
}
