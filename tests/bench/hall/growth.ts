// Whether a move gets dearer as a game gets longer, or as the database fills. Then a start.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { projectPath } from "@/lib/db/project-path.js";
import { ask } from "../../support/http";
import type { Class } from "./class";
import { HALL } from "./full-hall";
import { atRate, flatOut, seconds } from "./load";
import { openSite, type Server, type Site } from "./site";
import { cpuMs } from "./usage";

const TABLES = 12;
const PER_SECOND = 60;
const SETTLE_MS = 500;
/** Long enough for ten moves a table, which takes a new game to about turn 7. */
const ROUND_SECONDS = 2;
const ROUNDS = 4;
export const STORED = 3;

export async function measureGrowth(server: Server) {
  const site = await openSite(server, [
    { tables: TABLES },
    { tables: TABLES, turn: 500 },
    { tables: 12, turn: 60, ended: true },
  ]);
  const cpu = () => cpuMs(site.app.pid) + (server ? cpuMs(server.pid) : 0);

  /** Milliseconds of processor time for each move, the database's included. */
  async function costIn(room: Class) {
    await sleep(SETTLE_MS);
    const before = cpu();
    const { delays } = await atRate(room.tables, PER_SECOND, seconds(ROUND_SECONDS));
    return (cpu() - before) / delays.length;
  }
  const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;

  try {
    const [young, old, ended] = await Promise.all([site.open(0), site.open(1), site.open(2)]);
    const costAtFirst = async () => (await young.launch(), costIn(young));
    await Promise.all([young.launch(), old.sitDown()]);
    await flatOut(young.tables, seconds(HALL.warmUp));
    await costIn(old);

    const costs = { early: [] as number[], late: [] as number[], full: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      costs.early.push(await costAtFirst());
      costs.late.push(await costIn(old));
    }
    const { bytes } = await ended.console.ask("GET", `/sessions/export/${ended.session.id}`);
    for (let stored = STORED; stored < 10 * STORED; stored++)
      await ended.console.ask("POST", "/sessions/import", {}, bytes);
    await costAtFirst();
    for (let round = 0; round < ROUNDS; round++) costs.full.push(await costAtFirst());

    const { early, late, full } = costs;
    return {
      early: mean(early),
      late: mean(late),
      full: mean(full),
      startMs: await timeStart(site),
    };
  } finally {
    await site.close();
  }
}

async function timeStart({ app, databaseUrl }: Site) {
  await app.kill("SIGTERM");
  const began = performance.now();
  const flags = ["--host", "127.0.0.1", "--port", String(app.port), "--data", app.dataDir];
  const npm = spawn("npm", ["start", "--", ...flags], {
    cwd: projectPath(),
    env: { ...process.env, DATABASE_URL: databaseUrl },
    // A group of its own, so that the app ends with it.
    detached: true,
  });
  const healthy = () =>
    ask(`${app.loopbackUrl}/api/health`).then(
      ({ status }) => status === 200,
      () => false,
    );
  while (!(await healthy())) {
    if (npm.exitCode !== null) throw new Error("`npm start` failed.");
    await sleep(20);
  }
  const startMs = performance.now() - began;
  process.kill(-npm.pid!, "SIGTERM");
  npm.stdout.resume();
  await once(npm, "close");
  return startMs;
}
