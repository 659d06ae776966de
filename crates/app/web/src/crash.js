// What is shown when the game has failed, so that it never just stops moving.

import { showTrouble } from "./cover.js";

export let hasCrashed = false;
// A module that has failed cannot be asked for its words, so they are taken from it beforehand.
let crashWords = [
  "Có trục trặc nên trò chơi đã dừng.\nSomething went wrong, and the game has stopped.",
  "Mở lại · Open again",
];

export function setCrashWords(words) {
  crashWords = words;
}

export function crash(error) {
  if (hasCrashed) return;
  hasCrashed = true;
  console.error(error);
  const [message, label] = crashWords;
  showTrouble(message);
  document.getElementById("game").hidden = true;
  const button = document.getElementById("reload");
  Object.assign(button, { hidden: false, textContent: label, onclick: () => location.reload() });
  button.focus();
}

// A panic in one of the module's own tasks reaches none of the page's calls.
export function listenForPanics() {
  const notice = (error) => error instanceof WebAssembly.RuntimeError && crash(error);
  addEventListener("error", (event) => notice(event.error));
  addEventListener("unhandledrejection", (event) => notice(event.reason));
}

// Whatever is thrown out of the module leaves it half way through something, so it is not used again.
export function unlessCrashed(call) {
  if (hasCrashed) return;
  try {
    return call();
  } catch (error) {
    crash(error);
  }
}
