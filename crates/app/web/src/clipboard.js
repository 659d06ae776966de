// Copying, sharing and pasting.

import { openText } from "./files.js";
import { send } from "./frames.js";
import { page } from "./game.js";
import { isTyping } from "./typing.js";

export function listenForPaste() {
  addEventListener("paste", (event) => {
    if (!isTyping()) openText(event.clipboardData.getData("text"));
  });
}

export function copy(text) {
  withClipboard((clipboard) => clipboard.writeText(text));
}

// A phone offers its own list of ways to send it. At a desk the clipboard is handier.
export async function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name !== "AbortError") copy(text);
  }
}

export function paste() {
  withClipboard(async (clipboard) => openText(await clipboard.readText()));
}

async function withClipboard(work) {
  try {
    await work(navigator.clipboard);
  } catch {
    // With no clipboard this fails at once, while the game's own call has not yet returned.
    queueMicrotask(() => send(() => page.clipboardFailed()));
  }
}
