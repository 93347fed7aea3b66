// A proxy that, once it is switched on, treats requests as a poor network does.

import { once } from "node:events";
import { createServer, request, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Random } from "@/lib/engine/random";

const MISHAPS = ["request lost", "answer lost", "delayed", "repeated"] as const;

export async function startBadNetwork(appPort: number, random: Random) {
  const counts = { "stream held": 0, "request lost": 0, "answer lost": 0, delayed: 0, repeated: 0 };
  let bad = false;

  function forward({ method, url, headers }: IncomingMessage, body: Buffer) {
    const sent = request({ host: "127.0.0.1", port: appPort, method, path: url, headers });
    return once(sent.end(body), "response").then(([answer]) => answer as IncomingMessage);
  }

  const server = createServer((asked, response) => {
    async function relay() {
      const body = await buffer(asked);
      const mishap = bad && random.chance(0.3) ? random.pick(MISHAPS) : null;
      if (mishap) counts[mishap]++;
      if (mishap === "request lost") return void response.destroy();
      if (mishap === "delayed") await sleep(random.int(0, 2000));
      if (mishap === "repeated") forward(asked, body).then((echo) => echo.destroy(), String);
      const answer = await forward(asked, body);
      response.on("close", () => answer.destroy());
      if (mishap === "answer lost") return void response.destroy();
      if (bad && answer.headers["content-type"] === "text/event-stream")
        return void counts["stream held"]++;
      answer.on("error", () => response.destroy());
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    }
    relay().catch(() => response.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    port: (server.address() as AddressInfo).port,
    counts,
    /** Resolves once every kind of trouble has befallen someone. */
    async turnBad() {
      bad = true;
      server.closeAllConnections();
      const rarest = () => Math.min(...Object.values(counts));
      await expect.poll(rarest, { timeout: 60_000 }).toBeGreaterThan(0);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
