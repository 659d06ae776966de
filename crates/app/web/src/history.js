// The browser's Back button, and links to a game or a puzzle.

import { openText } from "./files.js";
import { send } from "./frames.js";
import { addressWithoutFragment, page } from "./game.js";

export function listenForNavigation() {
  addEventListener("popstate", handleBack);
  addEventListener("hashchange", followLink);
}

// While anything is open, the history has one extra entry, so that Back stays on the page.
export function updateHistory() {
  if (page.canGoBack() && !history.state?.isInside) history.pushState({ isInside: true }, "");
}

function handleBack() {
  // Following a link, or going forward to the extra entry, sends the same event.
  if (location.hash || history.state?.isInside) return;
  if (page.canGoBack()) send(() => page.back());
  else history.back();
}

// The fragment is dropped, so that a reload comes back to the player's own game.
export function followLink() {
  const fragment = location.hash;
  if (!/^#(game|play|puzzle)=/.test(fragment)) return;
  history.replaceState(history.state, "", addressWithoutFragment());
  openText(fragment);
}
