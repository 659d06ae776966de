// The running game.

// The `Page` of crates/app/src/web. Input goes to it through `send` in frames.js.
export let page;

export function createPage(host) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const languages = navigator.languages.join();
  page = new wasm_bindgen.Page(host, storageIfAllowed(), languages, addressWithoutFragment(), seed);
}

export function addressWithoutFragment() {
  return location.href.split("#")[0];
}

// A browser that blocks storage may throw as soon as it is named.
function storageIfAllowed() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
