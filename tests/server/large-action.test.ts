import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { withSecurityHeaders } from "@/lib/server/security-headers";
import { ACTION_TOO_LARGE, LARGEST_ACTION_BYTES as LIMIT } from "@/lib/sessions/limits";

test.each([
  [0, "0"],
  [10, "10"],
  [LIMIT, `${LIMIT}`],
  [LIMIT + 1, ACTION_TOO_LARGE],
  [LIMIT * 8, ACTION_TOO_LARGE],
])("an action of %i bytes and no stated length is answered with %s", async (size, answer) => {
  const handler = withSecurityHeaders(async (incoming, response) => {
    response.end(`${(await text(incoming)).length}`);
  }, false);
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const { port } = server.address() as AddressInfo;
  const headers = { "next-action": "any", "transfer-encoding": "chunked" };
  const sent = request({ host: "127.0.0.1", port, method: "POST", headers }).end("x".repeat(size));
  const [[response]] = await Promise.all([once(sent, "response"), once(sent, "finish")]);
  expect(await text(response)).toBe(answer);
});
