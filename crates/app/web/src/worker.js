// Starts and stops the worker that the computer thinks in, and replaces one that has died.

import { send } from "./frames.js";
import { page } from "./game.js";
import { serveRequests } from "./thinker.js";

// After so many workers in a row have failed, the page thinks for itself, and stands still meanwhile.
const MOST_FAILURES = 2;

let workerModule;
let workerAddress;
let worker = null;
// The request that has no answer yet.
let openRequest = null;
let failures = 0;
// A browser may end a worker and tell nobody. A slow one looks the same, so each wait is twice the last.
let patienceMs = 20 * 1000;
let watchdog;

// The page is one file, so the worker's script is put together from pieces of it.
export function prepareWorker(module) {
  const code = [document.getElementById("glue").textContent, `;(${serveRequests})()`];
  workerAddress = URL.createObjectURL(new Blob(code, { type: "text/javascript" }));
  workerModule = module;
}

function startWorker() {
  worker = new Worker(workerAddress);
  worker.onmessage = ({ data }) => (data ? takeReply(data) : replaceFailedWorker());
  worker.onerror = worker.onmessageerror = replaceFailedWorker;
  worker.postMessage(workerModule);
}

// Interrupting a search needs shared memory, which a local file cannot have. So the worker is ended.
function endWorker() {
  clearTimeout(watchdog);
  if (!worker) return;
  worker.onmessage = worker.onerror = worker.onmessageerror = null;
  worker.terminate();
  worker = null;
}

function takeReply(reply) {
  clearTimeout(watchdog);
  openRequest = null;
  failures = 0;
  send(() => page.thought(reply));
}

function replaceFailedWorker() {
  failures++;
  endWorker();
  if (openRequest) think(openRequest);
}

function replaceSilentWorker() {
  patienceMs *= 2;
  endWorker();
  think(openRequest);
}

function thinkOnPage() {
  send(() => takeReply(wasm_bindgen.think(openRequest)));
}

export function think(request) {
  openRequest = request;
  clearTimeout(watchdog);
  if (failures >= MOST_FAILURES) {
    watchdog = setTimeout(thinkOnPage);
    return;
  }
  try {
    if (!worker) startWorker();
    worker.postMessage(request);
    watchdog = setTimeout(replaceSilentWorker, patienceMs);
  } catch {
    replaceFailedWorker();
  }
}

export function stopThinking() {
  if (openRequest) endWorker();
  openRequest = null;
}
