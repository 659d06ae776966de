// Measures the page in Chromium's software WebGL at 1024×600: `cargo xtask bench-render`.
// It takes the paths of pages to compare, and otherwise measures the one in dist.

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DIST, SEATBACK, launch } from "./player.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
// After 3R the animal has a turn of its own to sow.
const GAME = "[Computer elephant]";

// The least that a frame can cost: one texture, copied to every pixel.
function copyTextures() {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  document.body.style = "margin: 0; overflow: hidden";
  document.body.append(canvas);
  const gl = canvas.getContext("webgl2", { antialias: false });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, "void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }"],
    [gl.FRAGMENT_SHADER, "uniform sampler2D t; out lowp vec4 c; void main() { c = texelFetch(t, ivec2(gl_FragCoord), 0); }"],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, innerWidth, innerHeight);
  const times = [];
  return new Promise((done, fail) => {
    requestAnimationFrame(function draw(now) {
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      if (times.push(now) < 180) requestAnimationFrame(draw);
      else if (gl.getError()) fail(new Error("the copy was not drawn"));
      else done((now - times[29]) / 150);
    });
  });
}

// Runs ahead of the game, and notes each frame that draws anything.
function watchFrames(game) {
  localStorage["oanquan/game.oaq"] = game;
  window.drawn = [];
  let gl;
  const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (...what) {
    gl = this;
    drawArraysInstanced.apply(this, what);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const last = window.drawn.at(-1);
      if (last) last.took ??= now - last.began;
      draw(now);
      // The browser has shown a frame by the time that it begins the next.
      if (document.getElementById("cover").hidden && !gl) request(() => (window.menuShown ??= performance.now()));
      if (!gl) return;
      if (!window.isPlaying) {
        // Reading a pixel waits until the frame has really been drawn.
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }
      const isAtRest = window.isPlaying && oanquan.texts().some((text) => /Your turn|empty row/.test(text));
      window.drawn.push({ began: now, shown: performance.now(), isAtRest });
      gl = null;
    });
}

async function inNewBrowser(measure) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ locale: "en-GB", ...SEATBACK });
    page.setDefaultTimeout(120_000);
    // The browser's own start is not the page's.
    await sleep(3000);
    return await measure(page);
  } finally {
    await browser.close();
  }
}

const isStill = (ms) => window.drawn.length && performance.now() - window.drawn.at(-1).shown > ms;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function measureGame(page, address) {
  await page.addInitScript(watchFrames, GAME);
  await page.goto(address);
  await page.waitForFunction(isStill, 2500, { polling: 250 });
  const [menuShown, ...shown] = await page.evaluate(() => [window.menuShown, ...window.drawn.map((it) => it.shown)]);

  await page.keyboard.press("Enter");
  await page.waitForFunction(() => oanquan.locate("Pit 3").length, null, { polling: 250 });
  await page.keyboard.press("3");
  await sleep(1000);
  await page.waitForFunction(isStill, 2000, { polling: 250 });
  await page.evaluate(() => Object.assign(window, { isPlaying: true, drawn: [] }) && null);
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => window.drawn.some((frame) => frame.isAtRest), null, { polling: 250 });
  const frames = await page.evaluate(() => window.drawn);
  const sowing = frames.slice(0, frames.findIndex((frame) => frame.isAtRest));
  return {
    "menu on screen, ms": Math.min(menuShown ?? Infinity, shown[0]),
    "yard on screen, ms": shown.at(-1),
    "frame of sowing, ms": mean(sowing.map((frame) => frame.took)),
  };
}

const files = process.argv.slice(2).map((file) => pathToFileURL(file).href);
for (const address of files.length ? files : [new URL("oanquan.html", DIST).href]) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const copy = await inNewBrowser((page) => page.evaluate(copyTextures));
    const game = await inNewBrowser((page) => measureGame(page, address));
    const ratio = game["frame of sowing, ms"] / copy;
    rounds.push({ ...game, "frame of a page that only copies, ms": copy, "sowing, as a multiple of that": ratio });
  }
  console.log(`${address}, the median of ${ROUNDS}`);
  for (const name of Object.keys(rounds[0])) {
    console.log(name.padEnd(42) + median(rounds.map((it) => it[name])).toFixed(name.endsWith("ms") ? 0 : 2).padStart(10));
  }
}
