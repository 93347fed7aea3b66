// Vitest's global setup. It starts one PostgreSQL server for the whole run, but only when a test
// asks for its address, so a run with no database test pays nothing.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    /** Where to ask for the server's address, or null on a computer that has no PostgreSQL. */
    postgresDesk: string | null;
  }
}

export default async function setup(project: TestProject) {
  const programs = findPostgres();
  if (!programs) {
    const missing = "No PostgreSQL server is installed (on Debian: apt-get install postgresql).";
    if (process.env.CI) throw new Error(`${missing} CI needs one.`);
    project.provide("postgresDesk", null);
    return () => console.warn(`${missing} Database tests ran on the embedded database alone.`);
  }

  let postgres: ReturnType<typeof startPostgres> | undefined;
  const desk = createServer((_, response) => {
    (postgres ??= startPostgres(programs)).then(
      ({ url }) => response.end(url),
      (error) => response.writeHead(500).end(String(error)),
    );
  }).listen(0, "127.0.0.1");
  await once(desk, "listening");
  project.provide("postgresDesk", `http://127.0.0.1:${(desk.address() as AddressInfo).port}`);

  return async () => {
    desk.close();
    await (await postgres)?.stop();
  };
}
