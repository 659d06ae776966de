import js from "@eslint/js";
import globals from "globals";

const glue = { wasm_bindgen: "readonly", sayTooOld: "readonly" };
const topLevel = ":matches(Program, ExportNamedDeclaration)";
const browserName = `Identifier.id[name=/^(${Object.keys(globals.browser).join("|")})$/]`;

export default [
  js.configs.recommended,
  {
    // Chromium 80 reads no newer syntax. test/oldest.test.mjs checks the finished page too.
    files: ["src/*.js", "service-worker.js"],
    languageOptions: { ecmaVersion: 2020 },
  },
  {
    files: ["too-old.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script", globals: { window: "readonly", document: "readonly" } },
  },
  {
    // These modules are joined into one script, where all of them share a scope.
    files: ["src/*.js"],
    rules: {
      // The joiner looks for one name in each declaration.
      "one-var": ["error", "never"],
      "no-restricted-syntax": [
        "error",
        {
          selector: `${topLevel} > * > ${browserName}, ${topLevel} > * > VariableDeclarator > ${browserName}`,
          message: "This name would hide the browser's own from every other module.",
        },
      ],
    },
  },
  {
    files: ["src/*.js"],
    ignores: ["src/thinker.js"],
    languageOptions: { globals: { ...globals.browser, ...glue } },
  },
  {
    files: ["src/thinker.js"],
    languageOptions: { globals: { ...globals.worker, ...glue } },
  },
  {
    files: ["service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    // The tests run in Node, and hand functions to the page to run there.
    files: ["test/**/*.mjs"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser, oanquan: "readonly" } },
  },
];
