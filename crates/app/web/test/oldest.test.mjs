// The finished page's scripts and styles need nothing newer than Safari 15 or Chromium 80.
// The build checks the WebAssembly, in xtask/src/wasm.rs.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { parse, walk } from "css-tree";
import { Linter } from "eslint";
import { API, isTooNew, mdn } from "./oldest.mjs";

const site = (name) => readFile(new URL(`../../../../dist/site/${name}`, import.meta.url), "utf8");
const html = await site("index.html");
const scripts = [...html.matchAll(/<script([^>]*)>([^]*?)<\/script>/g)].filter(([, about]) => !about.includes("application/"));

const ALLOWED = {
  // The page looks for these, and does without them.
  page: ["audioSession", "isActive", "persist", "share", "storage", "userActivation"],
  // The first three are looked for too, and the next are of WebGL extensions. The last is the page's own.
  glue: ["FinalizationRegistry", "detached", "dispose", "drawBuffersWEBGL", "framebufferTextureMultiviewOVR", "queryCounterEXT", "share"],
  // A browser that ignores these loses nothing that matters.
  styles: ["forced-color-adjust", "overscroll-behavior", "resize"],
};
// The members of these objects are the game's own, whatever else has their names. A style's are CSS.
const OWN_OBJECTS = ["page", "wasm", "exports", "style"];

// A member's owner is seldom known without running the script, so a name passes if any old thing has it.
// page.test.mjs finds the others: it plays with all that is newer taken out of Chromium.
function tooNewIn(script, ecmaVersion = 2020) {
  const found = new Set();
  const check = (name, owner) => {
    const named = API.filter((it) => it.name === name);
    const meant = named.some((it) => it.owner === owner) ? named.filter((it) => it.owner === owner) : named;
    if (meant.length && meant.every((it) => it.isNew)) found.add(name);
  };
  const create = ({ sourceCode }) => ({
    MemberExpression: ({ computed, object, property }) => computed || OWN_OBJECTS.includes(object.name ?? object.property?.name) || check(property.name, object.name),
    "CallExpression[callee.property.name=assign] > ObjectExpression > Property": ({ key }) => check(key.name),
    "Literal[regex.pattern=/\\(\\?<[=!]/]": () => found.add("lookbehind"),
    Program: () => sourceCode.scopeManager.globalScope.through.forEach(({ identifier }) => check(identifier.name, "Window")),
  });
  const languageOptions = { ecmaVersion, sourceType: "script" };
  const config = { languageOptions, plugins: { oldest: { rules: { api: { create } } } }, rules: { "oldest/api": "error" } };
  return [...new Linter().verify(script, config, { allowInlineConfig: false }).map((it) => it.message), ...found].sort();
}

function tooNewInStyles(styles) {
  const found = new Set();
  const check = (name, feature, prefix) => (!feature || isTooNew(feature, prefix)) && found.add(name);
  const { properties, selectors, types } = mdn.css;
  walk(parse(styles), function (node) {
    if (node.type === "Declaration" && !/^-/.test(node.property)) {
      const hasPrefixed = this.block.children.some((it) => it.property === `-webkit-${node.property}`);
      check(node.property, properties[node.property], hasPrefixed ? "-webkit-" : undefined);
    } else if (node.type === "Function") {
      check(`${node.name}()`, node.name === "var" ? properties["custom-property"] : (types[node.name] ?? types["basic-shape"][node.name]));
    } else if (node.type === "Identifier" && properties[this.declaration?.property]?.[node.name] && !found.has(this.declaration.property)) {
      check(node.name, properties[this.declaration.property][node.name], "-webkit-");
    } else if (node.type === "Dimension" && !["px", "em", "vw", "vh"].includes(node.unit)) {
      check(node.unit, types.length[node.unit]);
    } else if (/^Pseudo/.test(node.type)) {
      check(`:${node.name}`, selectors[node.name]);
    } else if (node.type === "Atrule") {
      check(`@${node.name}`, mdn.css["at-rules"][node.name]);
    }
  });
  return [...found].sort();
}

test("the checks find what is too new", () => {
  assert.match(tooNewIn("a ??= 1")[0], /Parsing error/);
  assert.match(tooNewIn("class A { #b() {} }")[0], /Parsing error/);
  assert.match(tooNewIn("var f = () => 1", 3)[0], /Parsing error/);
  const script = "new DecompressionStream(); a.replaceChildren(/(?<=b)/); Object.assign(a, { ariaLabel: Object.hasOwn(a) }); a?.append()";
  assert.deepEqual(tooNewIn(script), ["DecompressionStream", "ariaLabel", "hasOwn", "lookbehind", "replaceChildren"]);
  assert.deepEqual(tooNewInStyles("a:has(b) { inset: 0; top: 1dvh; overflow: clip }"), [":has", "clip", "dvh", "inset"]);
});

test("the page needs nothing newer than Safari 15 or Chromium 80", async () => {
  const names = scripts.map(([, about]) => about.match(/id="(.*?)"/)?.[1] ?? "hosting");
  assert.deepEqual(names, ["hosting", "too-old", "glue", "page"]);
  const found = {
    ...Object.fromEntries(scripts.map(([, , script], index) => [names[index], tooNewIn(script, index < 2 ? 3 : 2020)])),
    worker: tooNewIn(await site("service-worker.js")),
    styles: tooNewInStyles(html.match(/<style>([^]*?)<\/style>/)[1]),
  };
  assert.deepEqual(found, { hosting: [], "too-old": [], worker: [], ...ALLOWED });
});
