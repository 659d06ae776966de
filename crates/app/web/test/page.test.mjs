import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ageing } from "./oldest.mjs";
import { ALL_MOVES, DIST, FIXTURES, GOING_ON, MESA, PHONE, Player, QUICK, SEATBACK, launch } from "./player.mjs";
import { serve } from "./site.mjs";

const browser = await launch(...MESA);
after(() => browser.close());

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

async function takeTheFirstLesson(player) {
  await player.press("New here? Lesson 1");
  for (const move of [null, null, "2R", "4R"]) {
    if (move) await player.sow(move);
    await player.press("Next");
  }
  await player.sow("3R");
  await player.sees("Three dân, three pits");
  await player.page.goBack();
  await player.sees("Next lesson");
}

async function solveAPuzzle(player) {
  for (const name of ["Puzzles", "Win in one move", "Puzzle 1"]) await player.press(name);
  for (const move of ALL_MOVES) {
    if (!(await player.sow(move))) continue;
    if ((await player.sees("Solved!", "Try again")) === "Solved!") break;
    await player.press("Try again");
  }
  await player.sees("Solved!");
}

async function playTheMaster(player) {
  for (const name of ["New game", "Master", "Play"]) await player.press(name);
  await player.sow("4R");
  await player.sees("Your turn");
  assert.match(await player.page.locator("#news").textContent(), /You: pit 4, sown to the right/);
  assert.equal(player.page.workers().length, 1, "the computer thinks in a worker");
  const before = await player.stored("game.oaq");
  await player.reload();
  await player.press("Continue");
  assert.equal(await player.stored("game.oaq"), before);
  while ((await player.sees("Total", ...GOING_ON)) !== "Total") {
    for (const move of ALL_MOVES) if (await player.sow(move)) break;
  }
  assert.match(await player.stored("games/00001.oaq"), /\[Computer "master"\][^]*\[Result "over [^]*1\. 4R/);
}

for (const [name, device] of [["by touch on a phone", PHONE], ["by keys on a seatback", SEATBACK]]) {
  test(`a lesson, a puzzle and a game against the Master, ${name} with an old browser's API`, async () => {
    const player = await Player.arrive(browser, device, { before: ageing() });
    assert(await player.page.evaluate(() => !window.DecompressionStream && !document.body.replaceChildren));
    assert((await player.colours()) > 500);
    await takeTheFirstLesson(player);
    await solveAPuzzle(player);
    await player.reload();
    await playTheMaster(player);
    const profile = JSON.parse(await player.stored("profile.json"));
    assert.deepEqual([profile.lessons, Object.keys(profile.puzzles).length], [{ sowing: 1 }, 1]);
    await player.leave();
  });
}

test("two people and two animals finish a game for four on a phone, with a reload on the way", async () => {
  const player = await Player.arrive(browser, PHONE);
  for (const name of ["New game", "How many play? 4", "Duck", "A guest", "Play"]) await player.press(name);
  const [people, end] = [["pick a pit", "the empty row"], "Play again"];
  for (let turns = 0; (await player.sees(end, ...people)) !== end; turns++) {
    if (turns === 2) {
      await player.reload();
      await player.press("Continue");
    }
    for (const move of ALL_MOVES) if (await player.sow(move)) break;
  }
  assert.match(await player.stored("games/00001.oaq"), /players=4[^]*\[Computer4 "pig"\][^]*\[Result "over [^]*1\. 1R/);
  await player.leave();
});

test("it speaks the browser's language, sounds after a touch, and outlives a turn, a notch and a lost context", async () => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { window.hasSounded = true; start.call(this); };
  };
  const player = await Player.arrive(browser, { ...SMALL, locale: "pt-BR", deviceScaleFactor: 1.5 }, { before });
  const { page } = player;
  const pixels = (wanted) => player.until((wanted) => ["width", "height"].map((it) => document.querySelector("canvas")[it]).join() === wanted, wanted);
  await pixels("540,960");
  assert.equal(await page.evaluate(() => [document.documentElement.lang, window.hasSounded].join()), "pt,");
  for (const name of ["Nova partida", "Jogar"]) await player.press(name);
  await player.until(() => window.hasSounded);
  await page.setViewportSize({ width: 640, height: 360 });
  await pixels("960,540");
  await page.evaluate(() => (window.old = document.querySelector("canvas")).getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.until(() => document.querySelector("canvas") !== window.old && document.getElementById("cover").hidden);
  assert((await player.colours()) > 500);
  const insets = { top: 0, bottom: 20, left: 40, right: 40 };
  await (await player.context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await pixels("840,510");
  await player.press("Casa 3");
  await player.sees("Agora");
  await player.leave();
});

test("the menu shows before WebGL is asked for, and a canvas that is drawn in parts keeps the rest", async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind === "webgl2") window.hadMenu = document.getElementById("cover").hidden && Boolean(document.querySelector("#controls button"));
      return getContext.call(this, kind, options);
    };
  };
  const player = await Player.arrive(browser, SMALL, { before });
  assert(await player.page.evaluate(() => window.hadMenu));
  for (const name of ["New game", "Play"]) await player.press(name);
  // At the tool's edge, beside its icon.
  const isDark = async (name) => {
    await player.frame();
    return player.page.evaluate(([x, y]) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.drawImage(document.querySelector("canvas"), x - 20, y - 10, 1, 1, 0, 0, 1, 1);
      const [red, , , opacity] = pen.getImageData(0, 0, 1, 1).data;
      return opacity === 255 && red < 70;
    }, await player.locate(name));
  };
  await player.press("Pit 3");
  assert.deepEqual([await isDark("Menu"), await isDark("Sow to the right")], [true, false]);
  assert((await player.colours()) > 500);
  await player.leave();
});

test("with storage blocked or full it plays on, and says so", async () => {
  const blocked = () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } });
  const full = () => (Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError"); });
  for (const [before, cause] of [[blocked, "not allowed"], [full, "is full"]]) {
    const player = await Player.arrive(browser, SMALL, { before });
    for (const name of ["New game", "Play"]) await player.press(name);
    await player.sees(cause);
    assert.doesNotMatch((await player.texts()).join(), /localStorage|oanquan|disk/);
    await player.press("OK");
    await player.sees("Your turn");
    await player.leave();
  }
});

test("a link opens its game, with markup as text; progress goes out, comes in, and reaches other tabs", async () => {
  const record = encodeURIComponent('[South "<img src=x>"] 3R 1R');
  const first = await Player.arrive(browser, SMALL, { address: new URL(`oanquan.html#game=${record}`, DIST).href });
  await first.sees("<img src=x>");
  await first.frame();
  assert.match(await first.page.locator("#game").textContent(), /<img src=x>/);
  await first.press("Close");

  const second = await Player.inNewTab(first.context, SMALL);
  await second.press("Settings");
  await second.page.mouse.wheel(0, 5000);
  await second.until(() => oanquan.locate("Load progress from a file").length);
  const [chooser] = await Promise.all([second.page.waitForEvent("filechooser"), second.press("Load progress from a file")]);
  const buffer = await readFile(new URL("v1/progress.json", FIXTURES));
  await chooser.setFiles({ name: "profile.json", mimeType: "application/json", buffer });
  await second.sees("has been added");
  await second.press("OK");
  const [download] = await Promise.all([second.page.waitForEvent("download"), second.press("Save progress to a file")]);
  const exported = JSON.parse(await readFile(await download.path()));
  assert.deepEqual([exported.ladder, exported.speed], [{ chick: 3, duck: 1 }, QUICK.speed]);

  await first.press("Ladder");
  await first.sees("Ladder · 4/36");
  assert.deepEqual(second.complaints, []);
  await first.leave();
});

test("the local storage and the links of release d03b35d open whole", async () => {
  const fixture = (name) => readFile(new URL(`d03b35d/${name}`, FIXTURES), "utf8");
  const storage = JSON.parse(await fixture("local-storage.json"));
  const player = await Player.arrive(browser, SMALL, { storage });
  const follow = async (link) => player.page.evaluate((hash) => (location.hash = hash), new URL(await fixture(link)).hash);

  await player.press("Continue");
  assert(await player.sow("1R"));
  await player.until(() => localStorage["oanquan/game.oaq"].includes("2. 1R"));
  const saved = await player.stored("game.oaq");
  for (const line of storage["oanquan/game.oaq"].split("\n")) assert(saved.includes(line), saved);
  for (const name of ["Menu", "Home", "Past games"]) await player.press(name);
  await player.sees("Easy: you lost 30–37");

  await follow("game-link.txt");
  await player.sees("Move 3 was well played");
  await follow("puzzle-link.txt");
  await player.sees("Win in one move · 2");
  for (const name of ["profile.json", "games/00001.oaq"]) assert.equal(await player.stored(name), storage[`oanquan/${name}`]);
  await player.leave();
});

test("two separate browsers play a whole game by messages, as links and as codes", async (t) => {
  const site = await serve();
  const elsewhere = await launch(...MESA, "--no-proxy-server", "--host-resolver-rules=MAP friend.example.org 127.0.0.1");
  t.after(() => elsewhere.close());
  const address = `http://friend.example.org:${site.address().port}/`;
  // This one's page has a public address and a share sheet, and the other's is a file with a clipboard.
  const shares = () => (navigator.share = async ({ text }) => void (window.sent = text));
  const lan = await Player.arrive(elsewhere, SMALL, { address, before: shares });
  const minh = await Player.arrive(browser, { ...SMALL, permissions: ["clipboard-read", "clipboard-write"] }, { before: () => delete Navigator.prototype.share });
  const stored = async (player) => (await player.stored("game.oaq")).split("\n\n")[1];
  const move = async (player) => {
    for (const move of ALL_MOVES) if (await player.sow(move)) break;
    await player.press("Send");
    await player.sees("Your message is ready");
  };

  for (const name of ["New game", "A friend far away", "Play"]) await lan.press(name);
  for (let turn = 0; ; turn++) {
    await move(lan);
    const link = await lan.page.evaluate(() => window.sent);
    assert(link.startsWith(`${address}#play=oaq1`) && link.length - address.length < 120, link);
    await minh.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
    if (turn === 0) await minh.sees("invites you").then(() => minh.press("Play"));
    if ((await minh.sees("Your turn", "Total")) === "Total") break;

    await move(minh);
    const code = await minh.page.evaluate(() => navigator.clipboard.readText());
    assert.match(code, /^oaq1[0-9a-v]+$/);
    if (turn === 1) await lan.reload();
    await lan.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", `Minh: ${text} :)`);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, code);
    if ((await lan.sees("Your turn", "Total")) === "Total") break;
  }
  assert.equal(await stored(lan), await stored(minh));
  assert.match(await stored(lan), /\n3\. /, "it went on past the reload");
  const verdicts = await Promise.all([lan, minh].map((player) => player.sees("You win!", "Your friend wins!")));
  assert.notEqual(...verdicts);
  await Promise.all([lan.leave(), minh.leave()]);
  site.close();
});

test("a screen reader finds real controls and can play with them, and Tab leaves the game", async () => {
  const player = await Player.arrive(browser, { viewport: { width: 720, height: 400 } });
  const { page } = player;
  const devtools = await player.context.newCDPSession(page);
  // What Chromium itself gives a screen reader.
  const find = async (role, beginning) => {
    await player.frame();
    const { nodes } = await devtools.send("Accessibility.getFullAXTree");
    const node = nodes.find((it) => !it.ignored && it.role.value === role && it.name.value.startsWith(beginning));
    assert(node, `no ${role} ${beginning} among ${nodes.map((it) => it.name?.value)}`);
    const states = Object.fromEntries(node.properties.map(({ name, value }) => [name, value.value]));
    return { name: node.name.value, description: node.description?.value, element: node.backendDOMNodeId, ...states };
  };
  const button = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) }).first();
  const activate = (name) => button(name).evaluate((element) => element.click());

  await find("StaticText", "The Vietnamese game");
  await page.evaluate(() => {
    for (const [id, place] of [["earlier", "afterbegin"], ["later", "beforeend"]]) document.body.insertAdjacentHTML(place, `<a id=${id} href=#>a</a>`);
  });
  const names = await page.getByRole("button").allTextContents();
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  await page.focus("#earlier");
  for (const [key, stops] of [["Tab", [...names, "later"]], ["Shift+Tab", [...names.toReversed(), "earlier"]]]) {
    for (const stop of stops) {
      await page.keyboard.press(key);
      assert.equal(await focused(), stop);
    }
  }

  await button("Ladder").focus();
  await player.enter();
  assert.equal((await find("button", "Pig")).description, "Locked");
  await activate("Chick");
  assert.equal((await find("button", "You")).pressed, "true");
  assert((await find("button", "Play")).focused);
  await activate("Play");
  const pit = await find("button", "Pit 3: 5 dân");
  await find("StaticText", "Right quan pit: the quan and 0 dân");
  const [box, [x, y]] = [await button("Pit 3").boundingBox(), await player.locate("Pit 3")];
  assert(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height, "it lies over its pit");
  await activate("Pit 3");
  assert.equal((await find("button", "Pit 3")).element, pit.element, "a reader keeps its place");
  await activate("Sow to the left");
  await page.getByRole("log").getByText(/You: pit 3, sown to the left/).waitFor();
  assert.match(await player.stored("game.oaq"), /1\. 3L/);
  await player.leave();
});

test("with no canvas of any kind it says what to do", async () => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const player = await Player.arrive(browser, { ...SMALL, locale: "vi" }, { before });
  assert.match(await player.page.locator("#trouble").innerText(), /thiếu WebGL2/);
  assert(await player.page.locator("#cover svg").isVisible());
  await player.leave();
});

test("the hosted folder opens again with its server gone", async () => {
  const server = await serve();
  const player = await Player.arrive(browser, SMALL, { address: `http://localhost:${server.address().port}/games/` });
  await player.until(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await player.context.newCDPSession(player.page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  server.close();
  server.closeAllConnections();
  await player.reload();
  await player.sees("The Vietnamese game");
  await player.leave();
});

test("a pack that is opened is there after a reload, until it is removed", async () => {
  const player = await Player.arrive(browser, SMALL);
  const storedPacks = () => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/packs/")).length);
  const buffer = await readFile(new URL("d03b35d/pack.oaqz", FIXTURES));
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.page.keyboard.press("Control+o")]);
  await chooser.setFiles({ name: "<b>3A.oaqz", mimeType: "application/octet-stream", buffer });
  await player.sees("This pack stays");

  await player.reload();
  await player.press("Puzzles");
  await player.sees("Your packs");
  await player.press("<b>3A");
  await player.press("Remove this pack");
  await player.sees("Your stars stay");
  assert.equal(await storedPacks(), 1);
  await player.press("Remove this pack");
  await player.sees("Practise a theme");
  assert.equal(await storedPacks(), 0);
  await player.leave();
});
