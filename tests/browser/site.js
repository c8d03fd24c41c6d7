// A host for the built page.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** `TWENTY48_WEB` names another build, to compare with. */
const FOLDER = process.env.TWENTY48_WEB ?? fileURLToPath(new URL("../../target/web", import.meta.url));
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".png": "image/png", ".txt": "text/plain" };

/** The files that hold hashes of others, each before those that hold its own. */
const LISTS = ["downloads.js", "index.html", "sw.js"];

const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** A build's files by name. */
export function built(folder = FOLDER) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The build that there would be if the file called `name` held `bytes`. */
export function rebuilt(files, name, bytes) {
  const before = integrity(files.get(name));
  const after = integrity(bytes);
  const lists = LISTS.filter((list) => files.get(list).includes(before));
  assert.ok(name === "sw.js" || lists.includes("sw.js"), `the worker lacks the hash of ${name}`);
  const relist = (files, list) => rebuilt(files, list, Buffer.from(files.get(list).toString().replace(before, after)));
  return lists.reduce(relist, new Map(files).set(name, bytes));
}

/** Serves `site.files`, which a test may change, from a sub-path. */
export async function host() {
  const site = { requests: [], delay: 0, compresses: false, files: built() };
  const server = createServer((request, response) => {
    const name = new URL(request.url, site.url).pathname.replace(SUB_PATH, "") || "index.html";
    const bytes = site.files.get(name);
    site.requests.push(name);
    const packed = site.compresses && bytes && !name.endsWith(".lzma") && gzipSync(bytes);
    const headers = { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...(packed && { "content-encoding": "gzip" }) };
    response.writeHead(bytes ? 200 : name === "/favicon.ico" ? 204 : 404, headers);
    setTimeout(() => response.end(packed || bytes), site.delay);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
