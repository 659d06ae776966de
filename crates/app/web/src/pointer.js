// The mouse, fingers, pens and the wheel.

import { allowSound } from "./audio.js";
import { canvas, table, toCanvas } from "./canvas.js";
import { send } from "./frames.js";
import { page } from "./game.js";

const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"];
// Browsers report one notch of a wheel as about this many pixels, or this many lines.
const PIXELS_PER_NOTCH = 60;
const LINES_PER_NOTCH = 3;

export function listenForPointer() {
  for (const type of POINTER_EVENTS) table.addEventListener(type, handlePointer);
  table.addEventListener("wheel", handleWheel, { passive: false });
  // A text field keeps its menu, which is how a phone copies and pastes.
  addEventListener("contextmenu", (event) => {
    if (!event.target.matches?.("input, textarea")) event.preventDefault();
  });
  // Safari zooms the page on a pinch, whatever the style says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}

export function updateCursor() {
  canvas.style.cursor = page.isOverControl() ? "pointer" : "";
}

function handlePointer(event) {
  const isMouse = event.pointerType === "mouse";
  if (!canvas || (isMouse && event.button > 0)) return;
  const [x, y] = toCanvas(event.clientX, event.clientY);
  if (event.type === "pointerdown") table.setPointerCapture(event.pointerId);
  if (event.type === "pointerdown" || event.type === "pointerup") allowSound();
  page.clock(event.timeStamp);
  send(() => page.point(event.type, isMouse ? undefined : event.pointerId, x, y));
}

function handleWheel(event) {
  event.preventDefault();
  const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
  send(() => page.wheel(-event.deltaY / notch));
}
