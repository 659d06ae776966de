// The hosted folder, on a port of this machine.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { DIST } from "./player.mjs";

const TYPES = { html: "text/html", js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };

// Like most hosts, it gives each file a tag, and does not send one again to whoever has it.
// Its `sent` lists the files that it has sent.
export async function serve() {
  const server = createServer(async (request, response) => {
    const name = request.url.split("?")[0].split("/").pop() || "index.html";
    const body = await readFile(new URL(`site/${name}`, DIST)).catch(() => null);
    const etag = `"${body?.length}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    server.sent.push(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[name.split(".").pop()] ?? "text/plain", etag }).end(body);
  });
  server.sent = [];
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  server.unref();
  return server;
}
