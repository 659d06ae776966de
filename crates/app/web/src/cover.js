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
export function showDamagedPage() {
  showTrouble(
    "Trang này bị thiếu hoặc hỏng một phần. Hãy tải lại.\n" +
      "Part of this page is missing or damaged. Download it again.",
  );
}
