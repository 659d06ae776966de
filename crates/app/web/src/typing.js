// A real <input> over the game's text field, so that phones' keyboards and input methods work.

import { boxOf, canvas, table } from "./canvas.js";
import { send } from "./frames.js";
import { page } from "./game.js";

// What an input method's keys are reported as.
const COMPOSING_KEY_CODE = 229;
// These leave the input or close it. Every other key is the input's own.
const GAME_KEYS = ["Enter", "Select", "Escape", "GoBack", "Tab", "ArrowUp", "ArrowDown"];
const EDITING_KEYS = ["Backspace", "Delete", "Home", "End", "Dead", "Process"];

export const nameInput = document.getElementById("name");
// The game's field as it last stood, or null while none is open.
let shownField = null;
let isComposing = false;
let heldWidth = 0;

export function listenForTyping() {
  nameInput.addEventListener("input", reportText);
  nameInput.addEventListener("focus", reportText);
  nameInput.addEventListener("compositionstart", () => (isComposing = true));
  nameInput.addEventListener("compositionend", () => {
    isComposing = false;
    reportText();
  });
  // The caret may have moved, and the game's own keys write where it is.
  nameInput.addEventListener("blur", () => {
    isComposing = false;
    if (shownField?.hasFocus) reportText();
  });
  // Leaving the input ends a composition before the sheet is pressed, and puts a phone's keyboard away.
  table.addEventListener("pointerdown", () => nameInput.blur());
  table.addEventListener("pointerup", followPress);
  // The browser would take the focus away again after the tap that opened the field.
  table.addEventListener("mousedown", (event) => shownField && event.preventDefault());
  addEventListener("resize", () => shownField && innerWidth !== heldWidth && holdHeight());
}

// iOS shows its keyboard only for a focus that is given during a tap, so this cannot wait for a frame.
function followPress(event) {
  const wasOpen = shownField !== null;
  updateInput();
  if (wasOpen && shownField?.hasFocus && event.pointerType === "mouse") nameInput.focus();
}

export function isTyping() {
  return shownField !== null;
}

// Says whether a key is for the input, and not for the game.
export function takeTypingKey(event) {
  if (!shownField) return false;
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return true;
  if (event.target === nameInput) {
    if (!GAME_KEYS.includes(event.key)) return true;
    reportText();
    return false;
  }
  // Typing goes to the field wherever the focus is. So does Ctrl+V.
  const writes = [...event.key].length === 1 || EDITING_KEYS.includes(event.key);
  if (writes) nameInput.focus();
  return writes;
}

function reportText() {
  if (!shownField) return;
  const { value, selectionEnd } = nameInput;
  send(() => page.typed(value.slice(0, selectionEnd), value.slice(selectionEnd)));
  updateInput();
}

// Keeps the input's place, text and focus the same as the game's field's.
export function updateInput() {
  const last = shownField;
  const field = (shownField = readField());
  const isFocused = document.activeElement === nameInput;
  if (field) {
    placeInput(field);
    const hasChanged = field.before !== last?.before || field.after !== last?.after;
    const isStale = nameInput.value !== field.before + field.after || (hasChanged && !isFocused);
    // To change the text during a composition would break it off.
    if (isStale && !isComposing) {
      nameInput.value = field.before + field.after;
      nameInput.setSelectionRange(field.before.length, field.before.length);
    }
    if (!last) holdHeight();
  }
  if (isFocused && !field?.hasFocus) nameInput.blur();
  nameInput.hidden = !field;
  if (field?.hasFocus && !last?.hasFocus) nameInput.focus();
  if (last && !field) table.style.minHeight = "";
}

function readField() {
  const field = canvas && page.field();
  if (!field) return null;
  const { label, before, after, edges, hasFocus } = field;
  field.free();
  return { label, before, after, edges, hasFocus };
}

function placeInput({ label, edges }) {
  const box = boxOf(edges);
  Object.assign(nameInput.style, box);
  nameInput.style.setProperty("--height", box.height);
  nameInput.setAttribute("aria-label", label);
}

// Some phones make the window shorter to show their keyboard. The sheet keeps its size instead of
// shrinking into what is left, and its field is at the top.
function holdHeight() {
  table.style.minHeight = "";
  heldWidth = innerWidth;
  if (matchMedia("(pointer: coarse)").matches) table.style.minHeight = `${table.clientHeight}px`;
}
