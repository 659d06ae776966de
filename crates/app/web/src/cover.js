// The title picture, which covers the page whenever the game cannot be drawn.

const cover = document.getElementById("cover");
const trouble = document.getElementById("trouble");

export function hideCover() {
  cover.hidden = true;
}

export function showCover() {
  cover.hidden = false;
}

export function showTrouble(message) {
  trouble.textContent = message;
  showCover();
}

// These words are not translated, because the translations are in the module that did not start.
export function showUnsupportedBrowser() {
  trouble.textContent =
    "Trình duyệt này không chạy được trò chơi. Hãy thử bản mới hơn.\n" +
    "This browser cannot run the game. Try a newer one.";
}
