// boardgame.io under the same load.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { projectPath } from "@/lib/db/project-path.js";
import { freePort } from "../../support/free-port";
import { startChild } from "./child";
import { HALL } from "./full-hall";
import { atRate, flatOut, seconds, type Driven } from "./load";
import { emptyDatabase, type Server } from "./site";

const FOLDER = projectPath("dist/bench/peer");

/** With no server it uses its in-memory store. */
export async function measurePeer(server: Server) {
  cpSync(projectPath("tests/bench/peer"), FOLDER, { recursive: true });
  if (!existsSync(`${FOLDER}/node_modules`))
    execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: FOLDER });
  const { openTable } = await import(pathToFileURL(`${FOLDER}/table.js`).href);
  const port = await freePort();
  const url = await emptyDatabase(server);
  const peer = await startChild(`${FOLDER}/server.js`, { port, url });
  const tables: (Driven & { close(): void })[] = [];
  /** As the app does, it gets new games for each measure. Its moves cost more as its log grows. */
  async function launch() {
    for (const table of tables.splice(0)) table.close();
    const opening = Array.from({ length: HALL.tables }, () =>
      openTable(`http://127.0.0.1:${port}`),
    );
    tables.push(...(await Promise.all(opening)));
  }
  try {
    await launch();
    await atRate(tables, HALL.perSecond, seconds(HALL.warmUp));
    const paced = await atRate(tables, HALL.perSecond, seconds(HALL.paced));
    await launch();
    await flatOut(tables, seconds(HALL.warmUp));
    return { paced, most: await flatOut(tables, seconds(HALL.flatOut)) };
  } finally {
    await peer.stop();
    for (const table of tables) table.close();
  }
}
