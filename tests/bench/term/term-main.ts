// Prints a term's figures for docs/develop/performance.md. `term.js` runs it.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";
import { seededRandom } from "@/lib/engine/random";
import { storeClass } from "../../analysis/stored-class";
import { callAction } from "../../support/actions";
import { startApp } from "../../support/app";
import { signIn } from "../../support/sign-in";
import { printHeading, printRow } from "../command";
import { keepPlaying } from "../downloads/players";
import { cpuMs, residentMb } from "../hall/usage";
import { storeTerm, TABLES } from "./stored-term";

const PLAN = { ended: 100, abandoned: 20, inCourse: 14 };
const HEAP_AFTER = [10, 40, 100];
const ACCOUNT = { email: "teacher@example.edu", password: "correct horse battery" };
const WARM_UP_MS = 3000;
const QUIET_MS = 5000;

const probe = pathToFileURL(projectPath("tests/bench/term/heap-main.js"));
const app = await startApp({ env: { NODE_OPTIONS: `--expose-gc --import=${probe}` } });
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
const mb = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

async function heap() {
  const readings = () => [...app.output.matchAll(/heap (\d+) bytes/g)];
  const { length } = readings();
  process.kill(app.pid, "SIGUSR2");
  while (readings().length === length) await sleep(50);
  return Number(readings()[length]![1]);
}

async function timed(act: () => Promise<unknown>) {
  const [from, cpuBefore] = [performance.now(), cpuMs(app.pid)];
  await act();
  const to = performance.now();
  return { from, to, ms: to - from, cpu: cpuMs(app.pid) - cpuBefore };
}

async function measureStart(what: string) {
  await app.kill("SIGTERM");
  const from = performance.now();
  await app.restart();
  printRow(what, seconds(performance.now() - from), seconds(cpuMs(app.pid)), mb(await heap()));
}

try {
  const { pathname } = new URL(app.setupLink);
  await callAction(app.loopbackUrl + pathname, "", "register", pathname.split("/").pop(), ACCOUNT);
  const { cookie } = await signIn(app.loopbackUrl, ACCOUNT);

  async function get(path: string) {
    const response = await fetch(app.loopbackUrl + path, {
      headers: { cookie },
      redirect: "error",
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    return response;
  }
  const read = async (path: string) => (await get(path)).arrayBuffer();

  /** A page, and the first frame of the stream that it then opens. */
  async function visit(page: string, stream: string) {
    await read(page);
    const frames = (await get(stream)).body!.getReader();
    await frames.read();
    await frames.cancel();
  }

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, embedded database`);
  printHeading("A start", "With", "Takes", "Processor time", "Heap");
  await measureStart("No sessions");
  await app.kill("SIGTERM");
  const { db, close } = await openDatabase({ dataDir: app.dataDir });
  const { ids, courseId } = await storeTerm(db, PLAN);
  const games = [{ game: "promotion", ended: 0, begun: 3 }];
  const live = await storeClass(db, { title: "Today", seats: 5, games }, seededRandom(3));
  const size = `${await db.entry.count()} entries and ${await db.message.count()} messages`;
  await close();
  await measureStart(`${PLAN.ended} ended, ${PLAN.abandoned} abandoned and 1 in play`);

  const players = keepPlaying(app.loopbackUrl, live.code, live.tokens);
  await sleep(WARM_UP_MS);
  const quiet = await timed(() => sleep(QUIET_MS));
  let bytes = 0;
  const backup = await timed(async () => (bytes = (await read("/account/backup")).byteLength));
  await players.stop();
  printHeading(`A move's wait, with ${size} stored`, "While", "For", "Moves", "Median", "Longest");
  const spans = { "Nothing else happens": quiet, [`A backup of ${mb(bytes)} is made`]: backup };
  for (const [what, { from, to, ms }] of Object.entries(spans)) {
    const waits = players.delays(from, to).sort((a, b) => a - b);
    if (waits.length === 0) throw new Error(`No move was made while: ${what}.`);
    const figures = [waits[waits.length >> 1]!, waits.at(-1)!];
    printRow(what, seconds(ms), waits.length, ...figures.map((each) => `${Math.round(each)} ms`));
  }

  await app.restart();
  const title = `The console and the debrief are opened, in sessions of ${TABLES} simulated tables`;
  printHeading(title, "Sessions", "Heap", `Against ${HEAP_AFTER[0]}`, "Resident");
  const heaps: number[] = [];
  for (const [index, id] of ids.entries()) {
    await visit(`/sessions/${id}/live`, `/sessions/${id}/stream`);
    await visit(`/sessions/${id}/debrief`, `/sessions/${id}/debrief/stream?activity=1`);
    if (!HEAP_AFTER.includes(index + 1)) continue;
    heaps.push(await heap());
    const share = `${Math.round((100 * heaps.at(-1)!) / heaps[0]!)}%`;
    printRow(index + 1, mb(heaps.at(-1)!), share, mb(residentMb(app.pid).now * 1e6));
  }

  printHeading(
    `The Term tab of ${PLAN.inCourse} sessions`,
    "View",
    "Takes",
    "Processor time",
    "Heap",
  );
  for (const view of ["First", "Second", "Third"]) {
    const { ms, cpu } = await timed(() => read(`/courses/${courseId}/term`));
    printRow(view, seconds(ms), seconds(cpu), mb(await heap()));
  }
} finally {
  await app.stop();
}
