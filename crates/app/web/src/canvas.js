// The canvas: its size, and a new one when the browser takes its WebGL context away.

import { guardContext } from "./context.js";
import { showCover, showTrouble } from "./cover.js";
import { hasCrashed } from "./crash.js";
import { send } from "./frames.js";
import { page } from "./game.js";

// Finer pixels cost more than they show.
const MAX_PIXELS_PER_POINT = 2.5;
// After a lost context, a new canvas is tried this often, and this many times more. From the first
// failure on, the game is drawn flat meanwhile.
const RETRY_MS = 1000;
const RETRIES = 30;
const EARLY_MENU_MS = 500;

// The canvas fills this element, which stays when the canvas is replaced.
export const table = document.getElementById("table");
// It is null while there is nothing to draw on.
export let canvas = null;
let pixelsPerPoint = 1;

// Without a GPU the yard takes seconds to compile and draw. The menu can be read meanwhile.
export async function showMenuEarly() {
  const early = document.createElement("canvas");
  const opened = wasm_bindgen.openEarlyCanvas(early);
  if (!opened) return;
  page.attach(opened);
  useCanvas(early);
  await new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    // A page that is hidden gets no frames.
    setTimeout(done, EARLY_MENU_MS);
  });
  canvas = null;
}

export async function openCanvas(retries = 0) {
  if (hasCrashed) return;
  const fresh = document.createElement("canvas");
  guardContext(fresh);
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
  canvas = fresh;
  table.textContent = "";
  table.append(canvas);
  resizeCanvas();
}

// The game's state is not kept in the canvas, so nothing is lost with it.
function replaceCanvas() {
  canvas = null;
  showCover();
  send(() => page.attach(undefined));
  setTimeout(openCanvas, RETRY_MS, RETRIES);
}

// The renderer can fail with its context whole, as when memory runs out. The cure is the same.
export function abandonCanvas() {
  const failed = canvas;
  queueMicrotask(() => failed?.dispatchEvent(new Event("webglcontextlost")));
}

export function watchSize() {
  addEventListener("resize", resizeCanvas);
  new ResizeObserver(resizeCanvas).observe(table);
}

function resizeCanvas() {
  if (!canvas || hasCrashed) return;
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

// The styles that lay an element over a part of the canvas.
export function boxOf(edges) {
  const [left, top] = fromCanvas(edges[0], edges[1]);
  const [right, bottom] = fromCanvas(edges[2], edges[3]);
  return { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
}
