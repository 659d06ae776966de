// Someone at a browser's own window, on a display of its own, with xdotool for a hand.
//
// No WebDriver is used. A driver's calls count as the player's gestures, and its Back is not the
// button's, so both would hide what a browser does to a page that adds to its history unasked.
// Instead the page is copied with one more script, which answers questions from this process.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { DIST, MESA, QUICK, SECOND_PRESS_MS, findChromium } from "../player.mjs";

const [WIDTH, HEIGHT] = [900, 700];
const PATIENCE_MS = 180_000;

function findMiniBrowser() {
  const places = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  const found = places.flatMap((place) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => join(place, name, "MiniBrowser"))).find(existsSync);
  assert(found, "there is no MiniBrowser of WebKitGTK");
  return found;
}

// With these Firefox shows no welcome, and uses WebGL on a software driver.
const FIREFOX_PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
  // Whatever it would fetch for itself goes to the tests' own server, which refuses it.
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
};

// How each is started with a new profile, and where in its window the Back button is.
export const BROWSERS = {
  Chromium: {
    back: [22, 63],
    command: (home, port) => [
      findChromium(), `--user-data-dir=${home}/chromium`, "--no-first-run", "--disable-background-networking", `--proxy-server=127.0.0.1:${port}`, ...MESA,
      ...(process.getuid() === 0 ? ["--no-sandbox", "--test-type"] : []),
    ],
  },
  Firefox: {
    back: [22, 64],
    async command(home, port) {
      const preferences = { ...FIREFOX_PREFERENCES, "network.proxy.http_port": port, "network.proxy.ssl_port": port };
      await writeFile(join(home, "user.js"), Object.entries(preferences).map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`).join("\n"));
      return [process.env.FIREFOX ?? "firefox-esr", "--no-remote", "--profile", home];
    },
  },
  WebKit: { back: [22, 22], command: () => [findMiniBrowser()] },
};

// This runs in the page, ahead of the game.
async function answerQuestions(server) {
  const spy = (window.spy = { errors: [], replies: 0 });
  addEventListener("error", (event) => spy.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => spy.errors.push(String(event.reason)));
  addEventListener("mousemove", (event) => (spy.corner = [event.screenX - event.clientX, event.screenY - event.clientY]), true);
  console.error = (error) => spy.errors.push(String(error));
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => spy.replies++);
    }
  };
  for (let answer = {}; ; await new Promise((done) => setTimeout(done, 30))) {
    try {
      const { id, script } = await (await fetch(server, { method: "POST", body: JSON.stringify(answer) })).json();
      answer = { id };
      answer.value = (0, eval)(script);
    } catch {
      // A question that the page cannot answer yet gets no value, and is asked again.
    }
  }
}

export class Desk {
  question = { id: 0 };
  children = [];

  static async open(t, name) {
    const desk = Object.assign(new Desk(), { browser: BROWSERS[name], home: await mkdtemp(join(tmpdir(), "oanquan-")) });
    t.after(() => desk.close());
    await desk.listen();
    await desk.writePages();
    await desk.start();
    return desk;
  }

  async listen() {
    this.server = createServer(async (request, response) => {
      if (request.url !== "/") return response.writeHead(403).end();
      const { id, value } = JSON.parse(await text(request));
      if (id === this.question.id) this.question.answer?.(value);
      response.writeHead(200, { "access-control-allow-origin": "*" }).end(JSON.stringify(this.question));
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  // The first is a page to come from. Its link has a fragment such as some sites add.
  async writePages() {
    const spy = `<script>(${answerQuestions})("http://127.0.0.1:${this.server.address().port}/")</script>`;
    const link = '<a href="oanquan.html#_=_" style="display: block; height: 100vh">The game</a>';
    await writeFile(join(this.home, "earlier.html"), `<!doctype html><title>Earlier</title>${spy}${link}`);
    const quick = `<script>localStorage["oanquan/profile.json"] ??= ${JSON.stringify(JSON.stringify({ ...QUICK, language: "en" }))}</script>`;
    const game = await readFile(new URL("oanquan.html", DIST), "utf8");
    await writeFile(join(this.home, "oanquan.html"), game.replace("<body>", () => `<body>${spy}${quick}`));
  }

  async spawn([program, ...flags], options) {
    const child = spawn(program, flags, { detached: true, stdio: "ignore", ...options });
    await once(child, "spawn");
    this.children.unshift(child);
    return child;
  }

  async start() {
    const screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${WIDTH}x${HEIGHT}x24`];
    const [display] = await once((await this.spawn(screen, { stdio: ["ignore", "pipe", "ignore"] })).stdout, "data");
    this.env = { PATH: process.env.PATH, HOME: this.home, DISPLAY: `:${parseInt(display)}`, LANG: "C.UTF-8" };
    const command = await this.browser.command(this.home, this.server.address().port);
    await this.spawn([...command, pathToFileURL(join(this.home, "earlier.html")).href], { env: this.env });
    await this.until(() => document.title === "Earlier");
    // With no window manager, nothing else places the window or gives it the keys.
    const [id] = (await this.xdotool("search", "--sync", "--onlyvisible", "--name", "Earlier|MiniBrowser")).split("\n");
    await this.xdotool("windowmove", id, 0, 0, "windowsize", id, WIDTH, HEIGHT, "windowfocus", id);
    await this.until((width) => innerWidth > width - 20 && innerWidth <= width, WIDTH);
  }

  async close() {
    for (const child of this.children.filter((it) => it.exitCode === null && it.signalCode === null)) {
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    this.server?.close();
    this.server?.closeAllConnections();
    await rm(this.home, { recursive: true, maxRetries: 5 });
  }

  async xdotool(...words) {
    return (await promisify(execFile)("xdotool", words.map(String), { env: this.env, timeout: PATIENCE_MS })).stdout;
  }

  // The page may be asked the same thing more than once.
  ask(question, argument, waitMs = PATIENCE_MS) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no answer to ${question}`)), waitMs);
      const answer = (value) => resolve(value, clearTimeout(timer));
      this.question = { id: this.question.id + 1, script: `(${question})(${JSON.stringify(argument)})`, answer };
    });
  }

  async until(question, argument) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) {
      const answer = await this.ask(question, argument);
      if (answer) return answer;
    }
    const state = await this.ask(() => [document.title, window.spy.errors, window.oanquan?.texts(), document.getElementById("trouble")?.textContent]);
    assert.fail(`never ${question} of ${argument}, at ${JSON.stringify(state)}`);
  }

  // Waits for one of these, and says which it was. The controls are in step once a frame is drawn.
  sees(...choices) {
    return this.until((choices) => choices.find((words) => window.oanquan?.texts().join().includes(words) && document.getElementById("game").textContent.includes(words)), choices);
  }

  async click(x, y) {
    await sleep(SECOND_PRESS_MS);
    await this.xdotool("mousemove", Math.round(x), Math.round(y), "click", 1);
  }

  async enterGame() {
    // A window that has only just opened may miss a click.
    for (let tries = 0; tries < 20 && (await this.ask(() => document.title === "Earlier")); tries++) {
      await this.click(WIDTH / 2, HEIGHT / 2);
      await sleep(2000);
    }
    await this.until(() => window.oanquan && document.getElementById("cover").hidden);
    await this.xdotool("mousemove", WIDTH / 2 + 5, HEIGHT / 2 + 5);
    this.corner = await this.until(() => window.spy.corner);
  }

  async press(name) {
    const [x, y] = await this.until((name) => oanquan.locate(name).length && oanquan.locate(name), name);
    await this.click(this.corner[0] + x, this.corner[1] + y);
  }

  back() {
    return this.click(...this.browser.back);
  }
}
