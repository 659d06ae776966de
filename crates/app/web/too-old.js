// For a browser that cannot even read the other scripts. So it is in the JavaScript of 1999.

// These words are not translated, because the translations are in the module that did not start.
function sayTooOld() {
  document.getElementById("trouble").innerHTML =
    "Trình duyệt này quá cũ, hoặc đã tắt WebAssembly. Trò chơi cần Safari 15, Chrome 80 hoặc bản mới hơn. <br>" +
    "This browser is too old, or has WebAssembly switched off. The game needs Safari 15, Chrome 80 or a newer one.";
}

// If the page's own script runs, it takes this back.
window.onload = sayTooOld;
