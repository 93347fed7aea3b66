// Hands one server action straight to its page's entry point, as a hosting platform does. Next's
// router would spend longer on finding that page than a game spends on a move.

import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { pick } from "es-toolkit";
import { log } from "@/lib/log";
import type { Handler } from "./security-headers";

export interface DirectAction {
  /** The project's folder. */
  dir: string;
  /** The action's exported name. It must not redirect, set a cookie or render its page. */
  name: string;
  /** Where its page is in `app`, and the addresses that lead there. */
  page: string;
  address: RegExp;
}

interface EntryPoint {
  handler(request: IncomingMessage, response: ServerResponse, context: object): Promise<void>;
}

/** The router also drops the headers that only Next itself may set, and so must this. */
const HEADERS = [
  "host",
  "origin",
  "cookie",
  "accept",
  "next-action",
  "content-type",
  "content-length",
  "transfer-encoding",
] as const;

export async function withDirectAction(
  handle: Handler,
  { dir, name, page, address }: DirectAction,
): Promise<Handler> {
  const built = path.join(dir, ".next/server");
  const id = actionId(built, name);
  const file = path.join(built, "app", page, "page.js");
  const entry = await (createRequire(file)(file) as EntryPoint | Promise<EntryPoint>);
  const relativeProjectDir = path.relative(process.cwd(), dir);

  return async (request, response) => {
    const { method, headers, url = "" } = request;
    if (method !== "POST" || headers["next-action"] !== id || !address.test(url))
      return handle(request, response);
    request.headers = pick(
      headers,
      HEADERS.filter((header) => header in headers),
    );
    try {
      await entry.handler(request, response, { requestMeta: { relativeProjectDir } });
    } catch (error) {
      log.error({ error }, "A request failed.");
      if (!response.headersSent) response.writeHead(500);
      response.end();
    }
  };
}

function actionId(built: string, name: string): string {
  const manifest = readFileSync(path.join(built, "server-reference-manifest.json"), "utf8");
  const { node } = JSON.parse(manifest) as { node: Record<string, { exportedName: string }> };
  const id = Object.keys(node).find((each) => node[each]?.exportedName === name);
  if (!id) throw new Error(`The build has no action named ${name}.`);
  return id;
}
