// Someone at the page, in a real Chromium, with a finger or with the keys.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DIST = new URL("../../../../dist/", import.meta.url);
const PAGE = new URL("oanquan.html", DIST).href;
export const FIXTURES = new URL("../../tests/fixtures/", import.meta.url);
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SEATBACK = { viewport: { width: 1024, height: 600 } };
// A software renderer would spend minutes on the animation.
export const QUICK = { version: 1, speed: "instant", quality: "low" };
const QUICK_STORAGE = { "oanquan/profile.json": JSON.stringify(QUICK) };
// The game ignores a second press at the same place, if it comes this soon.
export const SECOND_PRESS_MS = 400;
// The news of a refill may stand in place of the prompt.
export const GOING_ON = ["Your turn", "the empty row"];
export const ALL_MOVES = ["1", "2", "3", "4", "5"].flatMap((pit) => [pit + "R", pit + "L"]);
// Mesa, which the window tests need anyway, draws in half the time of Chromium's own software driver.
export const MESA = process.platform === "linux" ? ["--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"] : [];

export function findChromium() {
  const places = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => places.map((place) => join(place, name)));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  assert(executablePath, "there is no Chromium on the PATH, and CHROMIUM is not set");
  return executablePath;
}

export function launch(...flags) {
  const args = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic", ...flags];
  return chromium.launch({ executablePath: findChromium(), args });
}

// This is done from an empty page at the same address. If a script uses local storage as soon as a
// file begins to load, Chromium sometimes cuts that tab's storage off from the other tabs'.
async function fillStorage(context, address, storage) {
  const empty = await context.newPage();
  await empty.route(() => true, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await empty.goto(address);
  await empty.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await empty.close();
}

export class Player {
  complaints = [];
  lastPress = { place: [Infinity, Infinity], time: 0 };

  // `storage` is what a first visit finds in local storage. `before` runs in the page ahead of the game.
  static async arrive(browser, device, { storage = QUICK_STORAGE, before, address = PAGE } = {}) {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    await fillStorage(context, address, storage);
    if (before) await context.addInitScript(before);
    return Player.inNewTab(context, device, address);
  }

  static async inNewTab(context, device, address = PAGE) {
    const player = Object.assign(new Player(), { context, device, page: await context.newPage() });
    const { page, complaints } = player;
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(address.replace(/#.*/, "")) || /^(blob|data):/.test(request.url());
      if (!isOwn) complaints.push(`a request for ${request.url()}`);
    });
    await page.goto(address);
    await player.started();
    return player;
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }

  until(condition, argument) {
    return this.page.waitForFunction(condition, argument, { polling: 50 });
  }

  async started() {
    await this.until(() => window.oanquan || document.getElementById("trouble")?.textContent);
    assert(await this.page.evaluate(() => "oanquan" in window), `the game did not start: ${this.complaints}`);
  }

  // The next frame may add to the history, and that must not cross the reload.
  async reload() {
    await this.frame();
    await this.page.reload();
    await this.started();
  }

  texts() {
    return this.page.evaluate(() => oanquan.texts());
  }

  // Waits for one of these, and says which it was.
  async sees(...choices) {
    const found = (choices) => choices.find((words) => oanquan.texts().some((text) => text.includes(words)));
    const seen = await this.until(found, choices).catch(async () => assert.fail(`no ${choices} among ${await this.texts()}`));
    return seen.jsonValue();
  }

  stored(name) {
    return this.page.evaluate((name) => localStorage[`oanquan/${name}`], name);
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  locate(name) {
    return this.page.evaluate((name) => oanquan.locate(name), name);
  }

  // Presses, but not so soon after a press nearby that the game would take it for a slip.
  async calmly(press, place = [0, 0]) {
    const isNear = Math.hypot(...place.map((it, axis) => it - this.lastPress.place[axis])) < 48;
    if (isNear) await sleep(Math.max(0, this.lastPress.time + SECOND_PRESS_MS - Date.now()));
    await press();
    this.lastPress = { place, time: Date.now() };
  }

  enter() {
    return this.calmly(() => this.page.keyboard.press("Enter"));
  }

  // With no touch screen, Tab or Shift+Tab goes towards it until it has the focus.
  async press(name) {
    if (this.device.hasTouch) {
      const place = await this.locate(name);
      assert(place.length, `no ${name} among ${await this.texts()}`);
      return this.calmly(() => this.page.touchscreen.tap(...place), place);
    }
    await this.frame();
    for (let presses = 0; presses < 40; presses++) {
      const key = await this.page.evaluate((name) => {
        const wanted = [...document.querySelectorAll("#controls button")].find((it) => it.textContent === name);
        if (wanted === document.activeElement) return "Enter";
        const isBehind = wanted?.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isBehind ? "Shift+Tab" : "Tab";
      }, name);
      if (key === "Enter") return this.enter();
      await this.page.keyboard.press(key);
    }
    assert.fail(`no ${name} among ${await this.texts()}`);
  }

  // Says whether the pit could be picked.
  async sow([pit, way]) {
    if (this.device.hasTouch) await this.press(`Pit ${pit}`);
    else await this.page.keyboard.press(pit);
    if (!(await this.locate("Sow to the right")).length) return false;
    if (this.device.hasTouch) await this.press(way === "R" ? "Sow to the right" : "Sow to the left");
    else await this.page.keyboard.press(way === "R" ? "ArrowRight" : "ArrowLeft");
    return true;
  }

  // How many colours the picture has; a blank canvas has one.
  async colours() {
    await this.frame();
    const picture = (await this.page.screenshot()).toString("base64");
    return this.page.evaluate(async (picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
      const pen = document.createElement("canvas").getContext("2d");
      pen.drawImage(image, 0, 0, 64, 64);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
    }, picture);
  }
}
