// The browser's Back button, and links to a game or a puzzle.
//
// The history has an entry for each screen that is open over the home screen. An entry's state says
// how many of ours lie before it.

import { openText } from "./files.js";
import { requestFrame, send } from "./frames.js";
import { addressWithoutFragment, page } from "./game.js";

// A tab keeps only 50 entries, and the pages before this one should keep theirs.
const MOST_ENTRIES = 20;
const KEYS_THAT_ARE_NO_GESTURE = /^(Escape|GoBack|Browser.*|Shift|Control|Alt|Meta)$/;

let entryDepth = 0;
// The depth that this script has sent the browser to, until it gets there.
let awaitedDepth = null;
// Once a page has added an entry without a gesture since the last Back, Chromium's Back skips all of
// the page's entries.
let hasHadGesture = false;

export function listenForNavigation() {
  addEventListener("popstate", followHistory);
  const noteGesture = ({ key = "", altKey, metaKey, isTrusted }) => {
    if (isTrusted && !altKey && !metaKey && !KEYS_THAT_ARE_NO_GESTURE.test(key)) hasHadGesture = true;
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, noteGesture, true);
  // After a reload the entries are still there.
  takeEntry(history.state?.depth ?? 0);
}

export function updateHistory() {
  if (awaitedDepth !== null) return;
  const depth = Math.min(page.depth(), MOST_ENTRIES);
  if (depth < entryDepth) {
    awaitedDepth = depth;
    hasHadGesture = false;
    history.go(depth - entryDepth);
  }
  try {
    for (; hasHadGesture && entryDepth < depth; entryDepth++) history.pushState({ depth: entryDepth + 1 }, "");
  } catch {
    // Safari refuses entries that come too fast. They are added after a later frame.
  }
}

function followHistory() {
  const depth = history.state?.depth;
  const isOwnDoing = depth === awaitedDepth;
  awaitedDepth = null;
  // Going to a fragment, ours or anyone's, has made one more entry.
  if (depth === undefined) return takeEntry(entryDepth + 1);
  const steps = isOwnDoing ? 0 : entryDepth - depth;
  entryDepth = depth;
  if (!isOwnDoing) hasHadGesture = false;
  send(() => {
    for (let step = 0; step < steps && page.depth() > depth; step++) page.back();
  });
}

// The fragment is dropped, so that a reload comes back to the player's own game.
function takeEntry(depth) {
  const fragment = location.hash;
  entryDepth = depth;
  history.replaceState({ depth }, "", addressWithoutFragment());
  if (/^#(game|play|puzzle)=/.test(fragment)) openText(fragment);
  requestFrame();
}
