// What can go wrong in a browser, made to go wrong in Chromium.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { ALL_MOVES, DIST, GOING_ON, MESA, PHONE, Player, findChromium, launch } from "../player.mjs";
import { serve } from "../site.mjs";

const browser = await launch(...MESA);
const folder = await mkdtemp(join(tmpdir(), "oanquan-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

async function beginGame(options, device = SMALL) {
  const player = await Player.arrive(browser, device, options);
  for (const name of ["New game", "Play"]) await player.press(name);
  await player.sees("Your turn");
  return player;
}

async function move(player) {
  for (const move of ALL_MOVES) if (await player.sow(move)) break;
}

test("Chromium: a browser that is too old, and a page that is cut short, say so", async () => {
  const html = await readFile(new URL("oanquan.html", DIST), "utf8");
  const cases = [
    ["a script that it cannot read", html.replace('type="module">', "$& ?!"), /too old.*Safari 15, Chrome 80/],
    ["no modules", html.replace('type="module"', 'type="unknown"'), /too old/],
    ["no WebAssembly", html.replace("<body>", "$&<script>delete window.WebAssembly</script>"), /too old/],
    ["WebAssembly that it cannot read", html.replace('wasm">AGFzbQE', 'wasm">AGFzbQI'), /too old/],
    ...[0, 1, 2, 3].map((more) => ["half of the file", html.slice(0, 5_000_000 + more), /missing or damaged/]),
  ];
  const page = await browser.newPage();
  for (const [name, text, message] of cases) {
    await writeFile(join(folder, "page.html"), text);
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
    assert.match(await page.locator("#trouble:not(:empty)").innerText(), message, name);
  }
  await page.close();
});

test("Chromium: a worker that fails, falls silent or is forbidden does not keep the player waiting", async () => {
  // Each of `fates` is what becomes of one worker.
  const before = () => {
    const Real = Worker;
    Object.assign(window, { fates: [], made: 0 });
    window.Worker = function (address) {
      const fate = window.fates.shift();
      window.made++;
      if (fate === "forbidden") throw new DOMException("no", "SecurityError");
      return (window.worker = new Real(fate ? URL.createObjectURL(new Blob([fate])) : address));
    };
  };
  const player = await beginGame({ before });
  const { page } = player;
  await page.clock.install();
  const SILENT = "onmessage = () => close()";
  for (const fates of [["onmessage = () => { throw 'dead' }"], [SILENT], ["forbidden", "forbidden"]]) {
    await page.evaluate((fates) => {
      window.worker?.dispatchEvent(new Event("error"));
      Object.assign(window, { fates, made: 0, worker: null });
    }, fates);
    await move(player);
    if (fates[0] === SILENT) await page.clock.fastForward(21_000);
    await player.sees("Your turn");
    assert(await page.evaluate(() => window.made > 0));
    await player.press("Undo");
  }
  player.complaints.splice(0, Infinity, ...player.complaints.filter((it) => it !== "dead"));
  await player.leave();
});

test("Chromium: a failed canvas is replaced, and a panic is told in the player's language with a way back", async () => {
  const player = await Player.arrive(browser, { ...SMALL, locale: "pt-BR" });
  const { page } = player;
  for (const name of ["Nova partida", "Jogar"]) await player.press(name);
  const saved = await player.stored("game.oaq");
  // With no texture for its surface the renderer gives the canvas up. With none for anything else it panics.
  const refuseTextures = async (allowed) => {
    await player.frame();
    await page.evaluate((allowed) => {
      const gl = (window.old = document.querySelector("canvas")).getContext("webgl2");
      const create = gl.createTexture;
      gl.createTexture = () => (allowed-- > 0 ? create() : null);
    }, allowed);
    await page.setViewportSize({ width: 640 + 40 * allowed, height: 360 });
  };
  await refuseTextures(0);
  await player.until(() => document.querySelector("canvas") !== window.old && document.getElementById("cover").hidden);
  assert((await player.colours()) > 500);
  await refuseTextures(1);
  await page.getByRole("alert").getByText(/o jogo parou/).waitFor();
  assert.match(player.complaints.splice(0).join(), /panicked/);
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["Abrir o jogo de novo"]);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await player.started();
  await player.press("Continuar");
  assert.equal(await player.stored("game.oaq"), saved);
  await player.leave();
});

test("Chromium: a context that is lost while the renderer makes something is replaced", async () => {
  // As in WebKit, a lost context makes nothing. It is lost at the call that `window.doom` counts down to.
  const before = () => {
    window.doom = { kind: "Shader", calls: 4 };
    for (const kind of ["Shader", "Program", "Buffer", "Texture", "Sampler", "Framebuffer", "Renderbuffer", "VertexArray"]) {
      const create = WebGL2RenderingContext.prototype[`create${kind}`];
      WebGL2RenderingContext.prototype[`create${kind}`] = function (type) {
        if (window.doom.kind === kind && --window.doom.calls === 0) (window.lost = this).getExtension("WEBGL_lose_context").loseContext();
        return this.isContextLost() ? null : create.call(this, type);
      };
    }
  };
  const player = await Player.arrive(browser, SMALL, { before });
  const { page } = player;
  const recovers = async () => {
    await player.until(() => !document.getElementById("reload").hidden || (window.lost && window.lost.canvas !== document.querySelector("canvas") && document.getElementById("cover").hidden));
    assert.doesNotMatch(player.complaints.splice(0).join(), /panicked/);
    assert((await player.colours()) > 500);
  };
  await recovers();
  await page.evaluate(() => Object.assign(window, { lost: null, doom: { kind: "Texture", calls: 1 } }));
  await page.setViewportSize({ width: 640, height: 360 });
  await recovers();
  await player.leave();
});

test("Chromium: with no clipboard a link is shown to be copied, and it has no path", async () => {
  const before = () => {
    window.clipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  };
  const device = { viewport: { width: 1024, height: 600 }, permissions: ["clipboard-read"] };
  const player = await Player.arrive(browser, device, { before, address: new URL("oanquan.html#game=3R%201R", DIST).href });
  await player.press("Copy a link");
  const box = player.page.getByRole("textbox", { name: /copy yourself/ });
  assert.match(await box.inputValue(), /^#game=\S*3R%201R/);
  await player.page.keyboard.press("ControlOrMeta+c");
  assert.equal(await player.page.evaluate(() => window.clipboard.readText()), await box.inputValue());
  await player.enter();
  await box.waitFor({ state: "detached" });
  await player.leave();
});

test("Chromium: the page follows midnight and the system's wish for little motion", async () => {
  const context = await browser.newContext({ ...SMALL, locale: "en-GB", timezoneId: "Asia/Ho_Chi_Minh", reducedMotion: "reduce" });
  await context.clock.install({ time: "2027-03-01T23:50:00+07:00" });
  const player = await Player.inNewTab(context, SMALL);
  const { page } = player;
  await player.press("Settings");
  const motion = (value) => player.until((value) => oanquan.texts().join().includes(`moving view,${value}`), value);
  await motion("On");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await motion("Off");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.press("Done");
  await context.clock.fastForward("11:00");
  for (const name of ["New game", "Play"]) await player.press(name);
  assert.match(await player.stored("game.oaq"), /Date "2027-03-02"/);
  await player.leave();
});

test("Chromium: sound comes back after an interruption, and storage is asked for once a game is over", async () => {
  const before = () => {
    Object.assign(window, { heard: [], asked: 0 });
    navigator.audioSession = { type: "auto" };
    navigator.storage.persist = async () => ++window.asked;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      if (!window.heard.includes(this.context)) window.heard.push(this.context);
      start.call(this);
    };
  };
  const player = await beginGame({ before });
  const { page } = player;
  await move(player);
  await player.until(() => window.heard.length === 1);
  assert.deepEqual(await page.evaluate(() => [navigator.audioSession.type, window.asked]), ["playback", 0]);
  await page.evaluate(() => void Object.defineProperty(window.heard[0], "state", { value: "interrupted" }));
  while ((await player.sees("Total", ...GOING_ON)) !== "Total") await move(player);
  assert.deepEqual(await page.evaluate(() => [window.heard.length, window.asked]), [2, 1]);
  await player.leave();
});

test("Chromium: a first visit to the hosted folder downloads the page once", async () => {
  const server = await serve();
  // The tests' usual contexts are private, and their cache is too small for the page.
  const options = { executablePath: findChromium(), args: ["--disable-background-networking", ...MESA], ...SMALL };
  const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
  const page = await context.newPage();
  for (const path of ["a/", "b/index.html?from=chat"]) {
    server.sent.length = 0;
    await page.goto(`http://localhost:${server.address().port}/${path}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
    assert.deepEqual(server.sent.filter((name) => name === "index.html"), ["index.html"], path);
  }
  server.close();
  server.closeAllConnections();
  await page.goto(new URL("./", page.url()).href);
  assert.equal(await page.title(), "Ô Ăn Quan");
  await context.close();
});
