// The `oanquan` object, through which tests and other scripts read the game.

import { fromCanvas } from "./canvas.js";
import { page } from "./game.js";

export const scripting = {
  // The middle of the control with this name, in CSS pixels. It is empty if none is in view.
  locate(name) {
    const place = page.locate(name);
    return place.length ? fromCanvas(...place) : [];
  },
  texts: () => page.texts(),
};
