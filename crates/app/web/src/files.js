// Brings files and text into the game, and saves files from it.

import { send } from "./frames.js";
import { page } from "./game.js";

// This is one byte over the game's limit for a backup, so that the game can tell that a file is too large.
const BYTES_TO_READ = (32 << 20) + 1;
const DOWNLOAD_LIFETIME_MS = 60 * 1000;

export function listenForDrops() {
  // A browser allows a drop only where this event is cancelled.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0]);
  });
}

export function openText(text) {
  const bytes = new TextEncoder().encode(text.slice(0, BYTES_TO_READ));
  send(() => page.opened(bytes));
}

function openFile(file) {
  file.slice(0, BYTES_TO_READ).arrayBuffer().then(
    (bytes) => send(() => page.openedFile(file.name, new Uint8Array(bytes))),
    (error) => send(() => page.readingFailed(`${file.name}: ${error.message}`)),
  );
}

// iOS may throw away an input that is not in the document, while its list of files is still open.
export function chooseFile() {
  const input = document.getElementById("file");
  // The same file may be chosen again.
  input.value = "";
  input.onchange = () => input.files[0] && openFile(input.files[0]);
  input.click();
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // No event says when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
