import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { refuseIfTooLarge } from "@/app/_ui/too-large";
import { withSecurityHeaders } from "@/lib/server/security-headers";
import { ask } from "../support/http";

test("an action over 1 MB is refused in words that the page shows, and an upload is not", async () => {
  const door = withSecurityHeaders(async (_, response) => void response.end(), false);
  const server = createServer((...both) => void door(...both)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const post = (bytes: number, headers = {}) =>
    ask(url, { method: "POST", headers }, Buffer.alloc(bytes));
  const action = { "next-action": "a" };

  const { status, headers, text } = await post(2 ** 20 + 1, action);
  // Next passes the words on only with exactly this type.
  expect([status, headers["content-type"]]).toEqual([413, "text/plain"]);
  expect(refuseIfTooLarge(new Error(text))).toEqual({
    ok: false,
    reason: expect.stringContaining("1 MB"),
  });
  expect((await post(2 ** 20, action)).status).toBe(200);
  expect((await post(2 ** 21)).status).toBe(200);
});
