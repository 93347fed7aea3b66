// Next compresses a script afresh for each browser that asks, which a hall arriving at once cannot
// wait for. Here each is compressed once. sirv compresses nothing itself, so it would need a build
// step as long as this file, and a second copy of every script in the package.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Handler } from "./security-headers";

const ADDRESS = "/_next/static/chunks/";
const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };

export function withStaticFiles(handle: Handler, folder: string): Handler {
  const built = new Set(readdirSync(folder).map((name) => ADDRESS + name));
  const packed = new Map<string, Promise<Buffer>>();
  const pack = async (url: string): Promise<Buffer> =>
    promisify(gzip)(await readFile(path.join(folder, path.basename(url))), { level: 9 });

  return async (request, response) => {
    const { method, url = "", headers } = request;
    const type = built.has(url) && TYPES[path.extname(url)];
    if (!type || method !== "GET" || !headers["accept-encoding"]?.includes("gzip"))
      return handle(request, response);
    if (!packed.has(url)) packed.set(url, pack(url));
    const body = await packed.get(url)?.catch(() => void packed.delete(url));
    if (!body) return handle(request, response);
    response.writeHead(200, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      // These files are named by their contents, so they can be cached for ever.
      "Cache-Control": "public, max-age=31536000, immutable",
      Vary: "Accept-Encoding",
    });
    response.end(body);
  };
}
