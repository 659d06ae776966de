// Plays the sounds that the game synthesises.

const playingSounds = new Set();
let audio = null;
// When the current background sound ends, by the audio context's clock.
let backgroundEnds = 0;
// After a call or a locked screen, iOS can leave a context silent for good, even one that says that
// it is running. Only a new one is sure to be heard.
let mayBeStuck = false;

export function watchAudio() {
  document.addEventListener("visibilitychange", () => (mayBeStuck = true));
}

// A browser allows sound to start only during a touch, a click or a key press.
export function allowSound() {
  if (navigator.userActivation?.isActive === false) return;
  if (!window.AudioContext) return;
  if (!audio || mayBeStuck || audio.state === "interrupted") replaceAudio();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function replaceAudio() {
  stopSounds();
  audio?.close().catch(() => {});
  audio = new AudioContext();
  mayBeStuck = false;
}

// The game makes no sound that would not be heard. Background sounds play one at a time.
export function wouldBeHeard(isBackground) {
  if (audio?.state !== "running" || document.hidden) return false;
  return !isBackground || backgroundEnds <= audio.currentTime;
}

export function playSound(samples, rate, isBackground) {
  // Otherwise an iPhone's silent switch mutes the game, though its Sound setting says On.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.onended = () => playingSounds.delete(source);
  source.start();
  playingSounds.add(source);
  if (isBackground) backgroundEnds = audio.currentTime + buffer.duration;
}

export function stopSounds() {
  for (const source of playingSounds) source.stop();
  playingSounds.clear();
  backgroundEnds = 0;
}
