// Real elements over the canvas, for screen readers. They follow the tree of crates/app/src/web/access.rs.

import { announce } from "./announcer.js";
import { allowSound } from "./audio.js";
import { boxOf } from "./canvas.js";
import { send } from "./frames.js";
import { page } from "./game.js";
import { nameInput, updateInput } from "./typing.js";

const TAGS = { text: "p", picture: "div", button: "button", copy: "textarea" };
// The tree takes too long to make for every frame of an animation.
const BETWEEN_TREES_MS = 250;

const controls = document.getElementById("controls");
const descriptions = Object.assign(document.createElement("div"), { hidden: true });
// An element lasts as long as its node does, so that a screen reader keeps its place.
let elements = new Map();
let shownTree = "";
let treeMadeAt = -Infinity;
// The button or the field that has the game's focus.
let focusedElement = null;

export function listenToControls() {
  controls.after(descriptions);
  // The pointer goes through to the canvas, and keys to the game. So a click is a screen reader's.
  controls.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    allowSound();
    send(() => page.pressControl(target.value));
    // A phone shows its keyboard only for a focus that is given during the click.
    send(updateInput);
  });
  controls.addEventListener("focusin", ({ target }) => target !== focusedElement && giveFocusTo(target));
  // Tab may have come in on the control that had the focus all along. Its ring is now to be drawn.
  controls.addEventListener("keyup", ({ key, target }) => key === "Tab" && giveFocusTo(target));
}

function giveFocusTo(element) {
  if (element.matches("button")) send(() => page.focusControl(element.value));
}

// Says whether a key is for the browser: Tab at or beyond either end of the controls, or a key for a text box.
export function isForBrowser({ key, shiftKey, target }) {
  if (target instanceof HTMLTextAreaElement) return !["Enter", "Select", "Escape", "GoBack"].includes(key);
  if (key !== "Tab") return false;
  const stops = controls.querySelectorAll("button, input:not([hidden])");
  const active = document.activeElement;
  const isElsewhere = active !== document.body && !controls.contains(active);
  return isElsewhere || active === stops[shiftKey ? 0 : stops.length - 1];
}

export function updateControls(canWait = false) {
  if (canWait && performance.now() - treeMadeAt < BETWEEN_TREES_MS) return;
  treeMadeAt = performance.now();
  const tree = page.controls();
  if (tree === shownTree) return;
  shownTree = tree;
  const items = JSON.parse(tree);
  announce(items.filter((item) => item.kind === "news").map((item) => item.value));
  const known = elements;
  const placed = items.filter((item) => item.kind !== "news");
  // All are measured before any is changed, so that the browser lays the page out only once.
  const boxes = placed.map((item) => boxOf(item.edges));
  elements = new Map(placed.map((item) => [keyOf(item), known.get(keyOf(item)) ?? makeElement(item)]));
  for (const [key, element] of known) if (!elements.has(key)) removeElement(element);
  placed.forEach((item, index) => item.kind !== "field" && fillElement(item, boxes[index]));
  putInOrder([...elements.values()]);
  followFocus(placed.find((item) => item.hasFocus), [...known.values()]);
}

// A text box that has just opened is ready to be copied from.
function followFocus(focused, earlierElements) {
  const last = focusedElement;
  focusedElement = focused ? elements.get(keyOf(focused)) : null;
  const textBox = controls.querySelector("textarea");
  if (textBox && !earlierElements.includes(textBox)) {
    textBox.focus();
    textBox.select();
  } else if (focusedElement !== last) {
    showFocus();
  }
}

// The focus is not taken from a page that has the game in a frame. The field takes it for itself.
export function showFocus() {
  if (document.hasFocus() && focusedElement !== nameInput) focusedElement?.focus({ preventScroll: true });
}

// A pit is a button at some times, and at others only words.
function keyOf({ kind, id }) {
  return `${kind}-${id}`;
}

function makeElement({ kind, id }) {
  if (kind === "field") return nameInput;
  const element = Object.assign(document.createElement(TAGS[kind]), { dir: "auto" });
  if (kind === "copy") element.readOnly = true;
  else element.className = "control";
  if (kind === "button") Object.assign(element, { value: id, tabIndex: 0 });
  if (kind === "picture") element.setAttribute("role", "img");
  return element;
}

function removeElement(element) {
  descriptionOf(element)?.remove();
  if (element !== nameInput) element.remove();
}

function fillElement(item, box) {
  const element = elements.get(keyOf(item));
  const hasOwnText = item.kind === "text" || item.kind === "button";
  setText(element, item.value ?? (hasOwnText ? item.name : ""));
  setAria(element, "label", !hasOwnText && item.name);
  setAria(element, "pressed", item.isChosen && "true");
  Object.assign(element.style, box);

  const id = `about-${keyOf(item)}`;
  const description = descriptionOf(element);
  if (!item.description) description?.remove();
  else if (description) setText(description, item.description);
  else descriptions.append(Object.assign(document.createElement("p"), { id, textContent: item.description }));
  setAria(element, "describedby", item.description && id);
}

function descriptionOf(element) {
  const id = element.getAttribute("aria-describedby");
  return id ? document.getElementById(id) : null;
}

// A screen reader may say again whatever is set, even to what it was.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAria(element, name, value) {
  if (!value) element.removeAttribute(`aria-${name}`);
  else if (element.getAttribute(`aria-${name}`) !== value) element.setAttribute(`aria-${name}`, value);
}

// An element that is moved loses the focus, so the others are moved round the one that has it.
function putInOrder(ordered) {
  let next = controls.firstChild;
  for (const element of ordered) {
    if (element === next || element === document.activeElement) next = element.nextSibling;
    else controls.insertBefore(element, next);
  }
}
