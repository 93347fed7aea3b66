// This stack doing nothing else: a server action that makes one INSERT through Prisma.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { runNode } from "@/lib/cli/prepare/run-quietly.js";
import { projectPath } from "@/lib/db/project-path.js";
import { bundle } from "../../support/bundle.js";
import { newDataFolder } from "../../support/database/data-folder.js";
import { freePort } from "../../support/free-port";
import { Browser } from "./browser";
import { startChild } from "./child";
import { HALL } from "./full-hall";
import { atRate, flatOut, seconds } from "./load";
import { emptyDatabase, type Server } from "./site";

const FOLDER = "dist/bench/floor";

export function buildFloor() {
  cpSync(projectPath("tests/bench/floor"), projectPath(FOLDER), { recursive: true });
  const env = { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" } as const;
  return runNode("next/dist/bin/next", ["build", FOLDER], env);
}

export async function measureFloor(server: Server) {
  const manifest = projectPath(FOLDER, ".next/server/server-reference-manifest.json");
  const [action] = Object.keys(JSON.parse(readFileSync(manifest, "utf8")).node);
  const [port, url, dataDir] = await Promise.all([
    freePort(),
    emptyDatabase(server),
    newDataFolder(),
  ]);
  const location = url ? { url } : { dataDir };
  const floor = await startChild(await bundle("tests/bench/hall/floor-main.ts"), {
    port,
    location,
  });
  const browsers = Array.from(
    { length: HALL.tables },
    () => new Browser(`http://127.0.0.1:${port}`, ""),
  );
  const callers = browsers.map((browser) => ({
    ready: true,
    async move() {
      const sentAt = performance.now();
      await browser.act("/", action!, crypto.randomUUID());
      return performance.now() - sentAt;
    },
  }));
  try {
    await flatOut(callers, seconds(3 * HALL.warmUp));
    const most = await flatOut(callers, seconds(HALL.flatOut));
    return { most, paced: await atRate(callers, HALL.perSecond, seconds(HALL.paced)) };
  } finally {
    for (const browser of browsers) browser.close();
    await floor.stop();
    rmSync(dataDir, { recursive: true });
  }
}
