// Unpacks the WebAssembly module, which the page holds as gzip in base64.

// Starts the module on this thread, and returns it so that a worker can start it too.
export async function loadModule() {
  const element = document.getElementById("wasm");
  const text = atob(element.textContent);
  // The text takes megabytes, and is not needed again.
  element.remove();
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await wasm_bindgen({ module_or_path: module });
  return module;
}
