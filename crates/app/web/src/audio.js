// Plays the sounds that the game synthesises.

const playingSounds = new Set();
let audio = null;
// When the current background sound ends, by the audio context's clock.
let backgroundEnds = 0;

// A browser allows sound to start only during a touch, a click or a key press.
export function allowSound() {
  if (navigator.userActivation?.isActive === false) return;
  audio ??= window.AudioContext && new AudioContext();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

// The game makes no sound that would not be heard. Background sounds play one at a time.
export function wouldBeHeard(isBackground) {
  if (audio?.state !== "running" || document.hidden) return false;
  return !isBackground || backgroundEnds <= audio.currentTime;
}

export function playSound(samples, rate, isBackground) {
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
  backgroundEnds = 0;
}
