// The keyboard, and a remote control's buttons.

import { allowSound } from "./audio.js";
import { canvas } from "./canvas.js";
import { isForBrowser, showFocus, updateControls } from "./controls.js";
import { unlessCrashed } from "./crash.js";
import { send } from "./frames.js";
import { page } from "./game.js";
import { takeTypingKey, updateInput } from "./typing.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => unlessCrashed(() => handleKey(event)));
}

// A key that means nothing to the game is left to the browser.
function handleKey(event) {
  if (!canvas || isForBrowser(event) || takeTypingKey(event) || event.altKey) return;
  allowSound();
  const { key, code, shiftKey, repeat } = event;
  const hasCommand = event.ctrlKey || event.metaKey;
  page.clock(event.timeStamp);
  if (!send(() => page.key(key, code, shiftKey, hasCommand, repeat))) return;
  event.preventDefault();
  // The next key may come before the next frame.
  updateInput();
  updateControls();
  if (!(document.activeElement instanceof HTMLTextAreaElement)) showFocus();
}
