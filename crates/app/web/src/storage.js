// Asks the browser not to clear what the game has stored.

let hasAskedToKeep = false;

// Firefox puts the question to the player, so it waits until there is something to lose.
export function keepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  // It is missing before Safari 15.2, and from a page that came by plain HTTP.
  navigator.storage?.persist?.().catch(() => {});
}
