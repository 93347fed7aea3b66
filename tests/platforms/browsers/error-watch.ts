// WebKit's driver can neither read the console nor run a script ahead of a page's own. So the
// browsers reach the app through this relay, which adds one to each page to report its errors.

import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

const ADDRESS = "/error-watch.js";

/** It runs in the page. */
function reportErrors(address: string) {
  const report = (error: unknown) =>
    navigator.sendBeacon(address, `${location.pathname}: ${error}`);
  addEventListener("error", ({ error, message }) => report(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    // Zod tries eval to learn whether it may. Code that relied on it would throw, and be heard.
    if (blockedURI !== "eval") report(`${violatedDirective} refused ${blockedURI}`);
  });
  // React logs what an error boundary caught.
  console.error = (...parts) => void report(parts.join(" "));
  document.currentScript!.remove();
}

export async function watchErrors(appUrl: string) {
  const errors: string[] = [];

  function relay(asked: IncomingMessage, response: ServerResponse) {
    const { url, method, headers } = asked;
    if (headers.accept?.startsWith("text/html")) delete headers["accept-encoding"];
    const onward = request(appUrl + url, { method, headers, agent: false }, async (answer) => {
      const status = answer.statusCode!;
      if (status >= 500) errors.push(`${url}: the app answered ${status}`);
      if (
        !answer.headers["content-type"]?.startsWith("text/html") ||
        answer.headers["content-encoding"]
      )
        return pipeline(answer, response.writeHead(status, answer.headers), () => undefined);
      delete answer.headers["content-length"];
      const page = await text(answer).catch(() => "");
      response
        .writeHead(status, answer.headers)
        .end(page.replace("<head>", `<head><script src="${ADDRESS}"></script>`));
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    asked.pipe(onward);
  }

  const server = createServer(async (asked, response) => {
    if (asked.url !== ADDRESS) return relay(asked, response);
    if (asked.method === "POST") errors.push(await text(asked));
    response.setHeader("Content-Type", "text/javascript").end(`(${reportErrors})("${ADDRESS}")`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    errors,
    stop: () => server.close().closeAllConnections(),
  };
}
