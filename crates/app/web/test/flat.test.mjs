import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Player, launch } from "./player.mjs";

const browser = await launch("--disable-3d-apis");
after(() => browser.close());

// The pixels round a place, which is given in CSS pixels.
function pixelsAt([x, y]) {
  const pen = document.querySelector("canvas").getContext("2d");
  return [...new Uint32Array(pen.getImageData(x - 12, y - 12, 24, 24).data.buffer)];
}

test("with no WebGL2 a move is played on the flat board", async () => {
  const player = await Player.arrive(browser, PHONE);
  assert((await player.colours()) > 100);
  for (const name of ["New game", "Play"]) await player.press(name);
  await player.frame();
  const pit = await player.locate("Pit 3");
  const coloursInPit = async () => new Set(await player.page.evaluate(pixelsAt, pit)).size;
  assert((await coloursInPit()) > 20, "its stones are drawn where the pit is picked");
  const before = await player.page.evaluate(pixelsAt, pit);
  assert(await player.sow("3R"));
  await player.until(() => localStorage["oanquan/game.oaq"].includes("3R"));
  await player.frame();
  assert.notDeepEqual(await player.page.evaluate(pixelsAt, pit), before);
  await player.leave();
});
