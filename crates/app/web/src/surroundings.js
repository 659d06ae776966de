// What changes outside the game: the date, what other tabs have saved, and the system's settings.

import { send } from "./frames.js";
import { page } from "./game.js";

// One timer set for midnight would be late after the device has slept.
const DATE_CHECK_MS = 10 * 1000;

let knownDate;

// Gives the game today's date, and has it read what other tabs have saved.
function refresh() {
  const now = new Date();
  knownDate = now.toDateString();
  send(() => page.refresh(now.getFullYear(), now.getMonth() + 1, now.getDate()));
}

export function followSurroundings() {
  refresh();
  // A hidden tab waits until it is shown, or it would make the computer's moves in the other tab's game.
  addEventListener("storage", () => document.hidden || refresh());
  setInterval(() => document.hidden || new Date().toDateString() === knownDate || refresh(), DATE_CHECK_MS);
  document.addEventListener("visibilitychange", refresh);

  const littleMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => send(() => page.prefersReducedMotion(littleMotion.matches));
  littleMotion.addEventListener("change", followMotion);
  followMotion();
}
