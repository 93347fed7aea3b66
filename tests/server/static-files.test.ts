import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withStaticFiles } from "@/lib/server/static-files";
import { ask } from "../support/http";
import { temporaryFolder } from "../support/temporary-folder";

test("a built script is served compressed, and all else is left to Next", async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, "app.js"), "let a;");
  const handler = withStaticFiles(async (_, response) => void response.end("Next"), folder);
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const chunks = `http://127.0.0.1:${(server.address() as AddressInfo).port}/_next/static/chunks`;

  const script = await fetch(`${chunks}/app.js`);
  expect(script.headers.get("content-encoding")).toBe("gzip");
  expect(script.headers.get("content-type")).toContain("text/javascript");
  expect(await script.text()).toBe("let a;");
  expect((await ask(`${chunks}/app.js`)).text).toBe("Next");
  for (const other of ["other.js", "..%2Fapp.js"])
    expect(await (await fetch(`${chunks}/${other}`)).text()).toBe("Next");
});
