// The code that runs inside the worker.

// The worker is given only this function's text and wasm-bindgen's glue, so it can use nothing else.
// Its first message is the compiled module, and each later one is a request.
export function serveRequests() {
  self.onmessage = ({ data }) => {
    if (data instanceof Uint8Array) self.postMessage(wasm_bindgen.think(data));
    else wasm_bindgen.initSync({ module: data });
  };
}
