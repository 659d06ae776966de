// Starts the game, and connects it to the browser's events.
//
// `cargo xtask web` joins this module and all that it imports into one script. So no two of them
// may declare the same top-level name, and their imports may not form a circle.

import { watchAudio } from "./audio.js";
import { canvas, openCanvas, showMenuEarly, watchSize } from "./canvas.js";
import { listenForPaste } from "./clipboard.js";
import { listenToControls, updateControls } from "./controls.js";
import { hideCover, showDamagedPage } from "./cover.js";
import { crash, hasCrashed, listenForPanics, setCrashWords } from "./crash.js";
import { listenForDrops } from "./files.js";
import { afterEachFrame } from "./frames.js";
import { createPage, page } from "./game.js";
import { listenForNavigation, updateHistory } from "./history.js";
import { host } from "./host.js";
import { listenForKeys } from "./keys.js";
import { DamagedPage, loadModule } from "./loading.js";
import { listenForPointer, updateCursor } from "./pointer.js";
import { scripting } from "./scripting.js";
import { followSurroundings } from "./surroundings.js";
import { listenForTyping, updateInput } from "./typing.js";
import { prepareWorker } from "./worker.js";

let shownLanguage;

function updateLanguage() {
  if (page.language() === shownLanguage) return;
  document.documentElement.lang = shownLanguage = page.language();
  setCrashWords(page.crashWords());
}

// Keeps the rest of the document in step with the picture.
function updateDocument(isInBetween) {
  if (!canvas || hasCrashed) return;
  hideCover();
  updateCursor();
  updateInput();
  updateLanguage();
  updateControls(isInBetween);
  updateHistory();
}

async function start() {
  prepareWorker(await loadModule());
  listenForPanics();
  createPage(host);
  updateLanguage();
  afterEachFrame(updateDocument);
  followSurroundings();
  listenForPointer();
  listenForKeys();
  listenForTyping();
  listenToControls();
  listenForPaste();
  listenForDrops();
  watchAudio();
  watchSize();
  await showMenuEarly();
  await openCanvas();
  listenForNavigation();
  window.oanquan = scripting;
}

function explainFailure(error) {
  const lacksSomething = ["CompileError", "ReferenceError", "TypeError"].includes(error.name);
  if (error instanceof DamagedPage) showDamagedPage();
  else if (lacksSomething) sayTooOld();
  else return crash(error);
  console.error(error);
}

// The browser could read this script, so too-old.js has nothing to say yet.
window.onload = null;
start().catch(explainFailure);
