// The canvas: its size, and a new one when the browser takes its WebGL context away.

import { showCover, showTrouble } from "./cover.js";
import { send } from "./frames.js";
import { page } from "./game.js";

// Finer pixels cost more than they show.
const MAX_PIXELS_PER_POINT = 2.5;
// After a lost context, a new canvas is tried this often, and this many times more. From the first
// failure on, the game is drawn flat meanwhile.
const RETRY_MS = 1000;
const RETRIES = 30;

// The canvas fills this element, which stays when the canvas is replaced.
export const table = document.getElementById("table");
// It is null while there is nothing to draw on.
export let canvas = null;
let pixelsPerPoint = 1;

export async function openCanvas(retries = 0) {
  const fresh = document.createElement("canvas");
  try {
    page.attach(await wasm_bindgen.openCanvas(fresh));
  } catch {
    if (!canvas) openFlatCanvas();
    if (retries > 0) setTimeout(openCanvas, RETRY_MS, retries - 1);
    return;
  }
  fresh.addEventListener("webglcontextlost", replaceCanvas, { once: true });
  useCanvas(fresh);
}

// With no WebGL2 the game is drawn flat.
function openFlatCanvas() {
  const fresh = document.createElement("canvas");
  const opened = wasm_bindgen.openFlatCanvas(fresh);
  if (!opened) {
    document.documentElement.lang = page.language();
    showTrouble(page.noGraphicsMessage());
    return;
  }
  page.attach(opened);
  // The pictures that it keeps are lost with its context.
  fresh.addEventListener("contextrestored", () => canvas === fresh && openFlatCanvas());
  useCanvas(fresh);
}

function useCanvas(fresh) {
  Object.assign(fresh, { tabIndex: 0, role: "application", ariaLabel: document.title });
  canvas = fresh;
  table.replaceChildren(canvas);
  canvas.focus();
  resizeCanvas();
}

// The game's state is not kept in the canvas, so nothing is lost with it.
function replaceCanvas() {
  canvas = null;
  showCover();
  page.attach(undefined);
  setTimeout(openCanvas, RETRY_MS, RETRIES);
}

export function watchSize() {
  addEventListener("resize", resizeCanvas);
  new ResizeObserver(resizeCanvas).observe(table);
}

function resizeCanvas() {
  if (!canvas) return;
  const { width, height } = table.getBoundingClientRect();
  const largestScale = page.mostPixels() / Math.max(width, height);
  pixelsPerPoint = Math.min(devicePixelRatio, MAX_PIXELS_PER_POINT, largestScale);
  const inPixels = (points) => Math.max(1, Math.floor(points * pixelsPerPoint));
  send(() => page.resize(inPixels(width), inPixels(height), pixelsPerPoint));
}

// Turns a place in the browser's window, in CSS pixels, into one in the canvas's own pixels.
export function toCanvas(x, y) {
  const { left, top } = table.getBoundingClientRect();
  return [(x - left) * pixelsPerPoint, (y - top) * pixelsPerPoint];
}

export function fromCanvas(x, y) {
  const { left, top } = table.getBoundingClientRect();
  return [left + x / pixelsPerPoint, top + y / pixelsPerPoint];
}
