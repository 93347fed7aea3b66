import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { attempt } from "es-toolkit";
import { ACTION_TOO_LARGE, LARGEST_ACTION_BYTES } from "@/lib/sessions/limits";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

export function withSecurityHeaders(handle: Handler, dev: boolean): Handler {
  return async (request, response) => {
    // Only a proxy on this computer is believed about whom a request is from. Next fills in the rest.
    if (!LOOPBACK.test(request.socket.remoteAddress ?? ""))
      delete request.headers["x-forwarded-for"];

    const isAction = request.method === "POST" && "next-action" in request.headers;
    // An action's answer is usually so short that compressing it only costs time.
    if (isAction) delete request.headers["accept-encoding"];
    else {
      const policy = contentPolicy(dev);
      // Next looks here for the nonce to put on its scripts.
      request.headers["content-security-policy"] = policy;
      response.setHeader("Content-Security-Policy", policy);
    }
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "same-origin");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
    if (request.headers["x-forwarded-proto"] === "https")
      response.setHeader("Strict-Transport-Security", "max-age=15552000");

    const refuse = (status: number, reason: string): void =>
      void response.writeHead(status, { "Content-Type": "text/plain" }).end(reason);
    if (isForeignWrite(request))
      return refuse(
        403,
        "This request came from another site, or a proxy changed its Host header.",
      );
    if (isGarbled(request)) return refuse(400, "This address is garbled. Check the link.");
    if (isAction && (await sizeOf(request)) > LARGEST_ACTION_BYTES) {
      request.resume();
      return refuse(413, ACTION_TOO_LARGE);
    }
    return handle(request, response);
  };
}

/** It does not ask for https, since a classroom has none. Charts and timers set styles inline. */
function contentPolicy(dev: boolean): string {
  const nonce = randomUUID();
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** A same-site cookie is not enough: a university's other servers, and other ports, are the same site. */
function isForeignWrite({ method, headers }: IncomingMessage): boolean {
  const { origin } = headers;
  if (method === "GET" || method === "HEAD" || origin === undefined) return false;
  // Next passes an action that outlived its page to itself. Another site cannot set these headers.
  const host = headers[headers["x-action-forwarded"] ? "x-forwarded-host" : "host"];
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** A body of unstated length is read to just past the limit, and put back for Next to read. */
function sizeOf(request: IncomingMessage): number | Promise<number> {
  if (!request.headers["transfer-encoding"]) return Number(request.headers["content-length"]);
  return new Promise((resolve) => {
    request.on("readable", function measure() {
      const start = request.read(LARGEST_ACTION_BYTES + 1) as Buffer | null;
      if (!start && !request.complete) return;
      request.off("readable", measure);
      if (start) request.unshift(start);
      resolve(start?.length ?? 0);
    });
  });
}

/** Next would answer it as a fault of its own. */
function isGarbled({ url = "" }: IncomingMessage): boolean {
  const [error] = attempt(() => decodeURIComponent(url.replace(/\?.*/, "")));
  return error !== null;
}
