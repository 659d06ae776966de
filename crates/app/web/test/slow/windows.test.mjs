// The page, opened from a disk, in the window of each browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GOING_ON } from "../player.mjs";
import { BROWSERS, Desk } from "./desk.mjs";

const HOME = "Past games";

const savedGame = (desk) => desk.ask(() => localStorage["oanquan/game.oaq"]);
// Waits until the history has caught up with so many open screens.
const isAt = (desk, depth) => desk.until((depth) => history.state?.depth === depth, depth);

async function sowFirstPit(desk) {
  const before = await savedGame(desk);
  const pit = await desk.until(() => [1, 2, 3, 4, 5].find((pit) => oanquan.locate(`Pit ${pit}`).length && !document.getElementById("controls").textContent.includes(`Pit ${pit}: 0`)));
  await desk.press(`Pit ${pit}`);
  await desk.press("Sow to the right");
  await desk.until((before) => localStorage["oanquan/game.oaq"] !== before, before);
}

async function reload(desk) {
  await desk.ask(() => (window.isOld = true));
  // The new page must not be asked that.
  await desk.ask(() => true);
  await desk.xdotool("key", "F5");
  await desk.until(() => !window.isOld);
  await desk.sees(HOME);
}

async function playAGame(desk) {
  for (const name of ["New game", "Master", "Play"]) await desk.press(name);
  await desk.sees("Your turn");
  await sowFirstPit(desk);
  await desk.sees("Your turn");
  assert((await desk.ask(() => window.spy.replies)) > 0, "the computer thinks in a worker");
  const before = await savedGame(desk);
  assert.deepEqual(await desk.ask(() => window.spy.errors), []);
  await reload(desk);
  await isAt(desk, 0);
  await desk.press("Continue");
  assert.equal(await savedGame(desk), before);
  while ((await desk.sees("Total", ...GOING_ON)) !== "Total") await sowFirstPit(desk);
  assert.match(await desk.ask(() => localStorage["oanquan/games/00001.oaq"]), /\[Computer "master"\][^]*\[Result "over /);
  await desk.back();
  await desk.sees(HOME);
}

async function useTheKeys(desk) {
  const names = await desk.ask(() => [...document.querySelectorAll("#controls button")].map((it) => it.textContent));
  await desk.ask(() => document.querySelector("#controls button").focus());
  for (const name of names) {
    await desk.until((name) => document.hasFocus() && document.activeElement.textContent === name, name);
    await desk.xdotool("key", "Tab");
  }
  await desk.until(() => !document.hasFocus() || document.activeElement === document.body);
}

async function goBack(desk) {
  const screens = [["Puzzles", "Win in one move"], ["Win in one move", "Win in one move"], ["Puzzle 1", "Win in one move · 1"]];
  for (const [index, [name, words]] of screens.entries()) {
    await desk.press(name);
    await desk.sees(words);
    await isAt(desk, index + 1);
  }
  // Someone else's fragment changes nothing.
  await desk.ask(() => void (window.hasWandered ??= location.hash = "_=_"));
  await desk.until(() => !location.hash && history.state?.depth === 3);
  for (const name of ["Puzzle 1", "Win in one move", "Settings"]) {
    assert.deepEqual(await desk.ask((name) => oanquan.locate(name), name), []);
    await desk.back();
    await desk.until((name) => oanquan.locate(name).length, name);
  }

  // A sheet that is closed with its own button leaves nothing for Back to do.
  await desk.press("Settings");
  await isAt(desk, 1);
  await desk.press("Done");
  await isAt(desk, 0);
  assert.deepEqual(await desk.ask(() => window.spy.errors), []);
  await desk.back();
  await desk.until(() => document.title === "Earlier");
}

for (const name of Object.keys(BROWSERS)) {
  test(`${name}: a game against the Master with a reload, Tab out of the game, and the real Back button`, async (t) => {
    const desk = await Desk.open(t, name);
    await desk.enterGame();
    t.diagnostic(await desk.ask(() => navigator.userAgent));
    assert(await desk.ask(() => Boolean(document.querySelector("canvas").getContext("webgl2"))), "it is drawn in 3D");
    await playAGame(desk);
    await useTheKeys(desk);
    await goBack(desk);
  });
}
