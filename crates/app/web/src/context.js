// Lets the renderer finish what it is doing when the browser takes its WebGL context away.

// On a lost context WebKit's and older browsers' functions give null for these, which wgpu takes for
// a fault of its own. Any object will do instead, as a lost context ignores what it is given.
const GL_OBJECTS = ["Shader", "Program", "Buffer", "Texture", "Sampler", "Framebuffer", "Renderbuffer", "VertexArray"];

function keepSpares(gl) {
  for (const kind of GL_OBJECTS) {
    const create = gl[`create${kind}`].bind(gl);
    // Only a shader takes an argument.
    const spare = create(gl.VERTEX_SHADER);
    gl[`create${kind}`] = (type) => create(type) ?? (gl.isContextLost() ? spare : null);
  }
}

// The renderer asks for the context itself, with its own options. It draws on the canvas only what has
// changed, so the browser must keep the rest.
export function guardContext(canvas) {
  canvas.getContext = (kind, options) => {
    delete canvas.getContext;
    const context = canvas.getContext(kind, { ...options, depth: false, preserveDrawingBuffer: true });
    if (!context || kind !== "webgl2") return context;
    keepSpares(context);
    return context.isContextLost() ? null : context;
  };
}
