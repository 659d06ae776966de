// Unpacks the game's WebAssembly module, which the page holds compressed and in base64.

export class DamagedPage extends Error {}

// The text takes megabytes, and is not needed again.
function takeBytes(id) {
  let text;
  try {
    const element = document.getElementById(id);
    text = atob(element.textContent);
    element.remove();
  } catch {
    throw new DamagedPage(`#${id} is missing, or is not base64`);
  }
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

// The unpacker is crates/unpack.
async function unpack(packed) {
  const { exports } = (await WebAssembly.instantiate(takeBytes("unpacker"))).instance;
  const view = (length) => new Uint8Array(exports.memory.buffer, exports.bytes_address(), length);
  exports.make_room(packed.length);
  view(packed.length).set(packed);
  const length = exports.unpack_bytes();
  if (length === 0) throw new DamagedPage("the module could not be unpacked");
  return view(length);
}

// Starts the module on this thread, and returns it so that a worker can start it too.
export async function loadModule() {
  const module = await WebAssembly.compile(await unpack(takeBytes("wasm")));
  await wasm_bindgen({ module_or_path: module });
  return module;
}
