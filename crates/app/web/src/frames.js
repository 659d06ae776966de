// Draws a frame after any input, and whenever the game asks for one.

import { unlessCrashed } from "./crash.js";
import { page } from "./game.js";

const frameListeners = [];
let isFrameRequested = false;
let hasHadInput = false;

// Makes a call that may change the picture, and returns its result.
export function send(call) {
  const result = unlessCrashed(call);
  hasHadInput = true;
  requestFrame();
  return result;
}

// The listener is told whether the frame is only one more of an animation that goes on.
export function afterEachFrame(listener) {
  frameListeners.push(listener);
}

export function requestFrame() {
  if (!isFrameRequested) requestAnimationFrame((now) => unlessCrashed(() => drawFrame(now)));
  isFrameRequested = true;
}

function drawFrame(now) {
  isFrameRequested = false;
  // The game gives no time when only input can change the picture.
  const waitMs = page.draw(now);
  if (waitMs === 0) requestFrame();
  else if (waitMs !== undefined) setTimeout(requestFrame, waitMs);
  const isInBetween = waitMs === 0 && !hasHadInput;
  hasHadInput = false;
  for (const listener of frameListeners) listener(isInBetween);
}
