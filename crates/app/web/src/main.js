// Starts the game, and connects it to the browser's events.
//
// `cargo xtask web` joins this module and all that it imports into one script. So no two of them
// may declare the same top-level name, and their imports may not form a circle.

import { announce } from "./announcer.js";
import { canvas, openCanvas, watchSize } from "./canvas.js";
import { listenForPaste } from "./clipboard.js";
import { hideCover, showUnsupportedBrowser } from "./cover.js";
import { listenForDrops } from "./files.js";
import { afterEachFrame, send } from "./frames.js";
import { createPage, page } from "./game.js";
import { followLink, listenForNavigation, updateHistory } from "./history.js";
import { host } from "./host.js";
import { listenForKeys } from "./keys.js";
import { loadModule } from "./loading.js";
import { listenForPointer, updateCursor } from "./pointer.js";
import { scripting } from "./scripting.js";
import { listenForTyping, updateInput } from "./typing.js";
import { prepareWorker } from "./worker.js";

// Gives the game today's date, and has it read what other tabs have saved.
function refresh() {
  const now = new Date();
  send(() => page.refresh(now.getFullYear(), now.getMonth() + 1, now.getDate()));
}

// Keeps the rest of the document in step with the picture.
function updateDocument() {
  if (!canvas) return;
  hideCover();
  updateCursor();
  updateInput();
  document.documentElement.lang = page.language();
  announce(page.announcements());
  updateHistory();
}

async function start() {
  prepareWorker(await loadModule());
  createPage(host);
  afterEachFrame(updateDocument);
  refresh();
  // A hidden tab waits until it is shown, or it would make the computer's moves in the other tab's game.
  addEventListener("storage", () => document.hidden || refresh());
  document.addEventListener("visibilitychange", refresh);
  listenForPointer();
  listenForKeys();
  listenForTyping();
  listenForPaste();
  listenForDrops();
  listenForNavigation();
  watchSize();
  await openCanvas();
  followLink();
  window.oanquan = scripting;
}

start().catch((error) => {
  showUnsupportedBrowser();
  console.error(error);
});
