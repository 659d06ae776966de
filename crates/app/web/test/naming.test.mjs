// Typing a name on the page, through the real <input> that lies over the game's field.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MESA, PHONE, Player, SEATBACK, launch } from "./player.mjs";

const browser = await launch(...MESA);
after(() => browser.close());

async function beginToType(device) {
  const player = await Player.arrive(browser, device);
  for (const name of ["Players", "Add a person"]) await player.press(name);
  const input = player.page.getByRole("textbox", { name: "Name" });
  await input.waitFor();
  return { player, input };
}

const isFocused = (input) => input.evaluate((element) => element === document.activeElement);

async function assertNamed(player, name) {
  await player.until((name) => oanquan.texts().includes(name), name);
  await player.page.locator("#name").waitFor({ state: "hidden" });
}

test("a phone's keyboard composes a name, and the sheet keeps its size above it", async () => {
  const { player, input } = await beginToType(PHONE);
  const { page } = player;
  assert(await isFocused(input));
  assert((await input.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))) >= 16);

  const box = await input.boundingBox();
  await page.setViewportSize({ ...PHONE.viewport, height: 380 });
  await player.frame();
  assert.deepEqual(await input.boundingBox(), box);
  assert(box.y + box.height < 380);

  const method = await player.context.newCDPSession(page);
  const compose = (text) => method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const text of ["Nguye", "Nguyê", "Nguyên", "Nguyễn"]) await compose(text);
  await method.send("Input.insertText", { text: "Nguyễn " });
  await compose("たなか");
  // These keys are the input method's: they choose a word, and close nothing.
  for (const key of ["Enter", "Escape"]) await method.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  await method.send("Input.insertText", { text: "田中" });
  assert.equal(await input.inputValue(), "Nguyễn 田中");

  await compose("龘");
  await player.sees("cannot show");
  await page.setViewportSize(PHONE.viewport);
  await player.press("Erase a letter");
  await player.press("a");
  await player.frame();
  assert.equal(await input.inputValue(), "Nguyễn 田中a");
  assert(!(await isFocused(input)), "the sheet's own keys put the phone's keyboard away");
  await input.tap();
  await page.keyboard.press("End");
  await compose("ん");
  await player.press("Done");
  await assertNamed(player, "Nguyễn 田中aん");
  await player.leave();
});

test("keys, a paste and a remote all write at the caret", async () => {
  const { player, input } = await beginToType({ ...SEATBACK, permissions: ["clipboard-read", "clipboard-write"] });
  const { keyboard } = player.page;
  const press = async (...keys) => {
    for (const key of keys) await (key === "Enter" ? player.enter() : keyboard.press(key));
  };
  await press("Enter");
  await player.sees("Type a name first");
  await keyboard.type("m 1");
  await player.page.evaluate(() => navigator.clipboard.writeText("3R"));
  await press("ArrowLeft", "ControlOrMeta+v");
  assert.equal(await input.inputValue(), "m 3R1");
  assert.equal(JSON.parse(await player.stored("profile.json")).sound, undefined, "M is only a letter");

  await press("ArrowDown", "Enter");
  assert.match(await input.inputValue(), /^m 3R[a-z]1$/);
  await press("Backspace");
  await keyboard.type("x".repeat(17));
  await player.sees("cannot be any longer");
  await press("Enter");
  await assertNamed(player, `m 3R${"x".repeat(15)}1`);
  await player.leave();
});
