// Vitest's global setup. It starts one PostgreSQL server for the whole run, but only when a test
// asks for its address, so a run with no test on a server pays nothing.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    databases: {
      embeddedOnly: boolean;
      /** Where to ask for the server's address, or null if this run has no server. */
      serverStarter: string | null;
      /** It is removed at the end of the run. */
      scratchFolder: string;
    };
  }
}

export default async function setup(project: TestProject) {
  const embeddedOnly = project.vite.config.mode === "quick";
  const programs = embeddedOnly ? undefined : findPostgres();
  const starter = programs ? await startOnDemand(programs) : null;
  const scratchFolder = mkdtempSync(path.join(tmpdir(), "corner-office-tests-"));
  project.provide("databases", {
    embeddedOnly,
    serverStarter: starter?.url ?? null,
    scratchFolder,
  });

  return async () => {
    await starter?.stop();
    rmSync(scratchFolder, { recursive: true, force: true, maxRetries: 3 });
    if (!embeddedOnly && !programs)
      console.warn("Tests that need a PostgreSQL server were skipped, since none is installed.");
  };
}

async function startOnDemand(programs: string) {
  let postgres: ReturnType<typeof startPostgres> | undefined;
  const server = createServer((_, response) => {
    (postgres ??= startPostgres(programs)).then(
      ({ url }) => response.end(url),
      (error) => response.writeHead(500).end(String(error)),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close();
      await (await postgres)?.stop();
    },
  };
}
