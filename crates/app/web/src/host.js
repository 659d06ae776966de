// What only the browser can do for the game.

import { playSound, stopSounds, wouldBeHeard } from "./audio.js";
import { abandonCanvas } from "./canvas.js";
import { copy, paste, share } from "./clipboard.js";
import { chooseFile, download } from "./files.js";
import { keepStorage } from "./storage.js";
import { stopThinking, think } from "./worker.js";

// The `Host` of crates/app/src/web. None of these may call the game before it has returned.
export const host = {
  think,
  stopThinking,
  listens: wouldBeHeard,
  play: playSound,
  hush: stopSounds,
  copy,
  share,
  paste,
  chooseFile,
  download,
  keepStorage,
  abandonCanvas,
};
