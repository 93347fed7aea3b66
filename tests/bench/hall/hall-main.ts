import { cpus, totalmem } from "node:os";
import { Command, Option } from "commander";
import { findPostgres, startPostgres } from "../../support/database/postgres";
import { printHeading, printRow } from "../command";
import { measureFirstLoad } from "./first-load";
import { buildFloor, measureFloor } from "./floor";
import { measureHall, soak } from "./full-hall";
import { measureGrowth, STORED } from "./growth";
import { quantile, type Run } from "./load";
import { measurePeer } from "./peer";
import type { Server } from "./site";
import { measureWhileExporting } from "./while-exporting";

type Lines = Record<string, string>;

const SOAK_MINUTES = 30;

const whole = (value: number) => Math.round(value).toLocaleString("en-GB");
const ms = (value: number) => `${value < 100 ? value.toFixed(1) : whole(value)} ms`;
const s = (value: number) => `${(value / 1000).toFixed(1)} s`;
const against = (value: number, base: number) =>
  `${value < base ? "" : "+"}${whole((100 * (value - base)) / base)}%`;
const p95 = ({ delays, lost }: Run) =>
  `${ms(quantile(delays, 0.95))}; ${lost} of ${whole(delays.length + lost)} lost`;
const rate = ({ perSecond, lost }: Run) => `${whole(perSecond)}; ${lost} lost`;

/** Each gives some lines of the table, for one database. */
const PARTS: Record<string, (server: Server) => Promise<Lines>> = {
  async hall(server) {
    const { paced, most, ...hall } = await measureHall(server);
    const cost = ({ appMs, serverMs }: typeof paced) =>
      `${appMs.toFixed(2)}${server ? ` + ${serverMs.toFixed(2)}` : ""} ms`;
    return {
      "600 students join, arriving over 9 s": `${s(hall.joined.allMs)}; the slowest took ${s(hall.joined.slowestMs)}`,
      "120 tables launch, until all are seated": s(hall.seatedMs),
      "A move to the last screen, at 120 a second: p95": p95(paced),
      "A move to the console: p95": ms(hall.consoleMs),
      "Processor time a move, at that rate: app + server": cost(paced),
      "Sent to the five screens for a move": `${whole(paced.bytes)} bytes`,
      "The app’s memory, at its peak so far": `${whole(hall.memoryMb)} MB`,
      "Most moves a second (passes and discards)": rate(most),
      "Processor time a move, flat out: app + server": cost(most),
    };
  },
  async floor(server) {
    await buildFloor();
    const { paced, most } = await measureFloor(server);
    return {
      "The floor at 120 a second, to its answer: p95": p95(paced),
      "The floor: most actions a second": whole(most.perSecond),
    };
  },
  async peer(server) {
    const { paced, most } = await measurePeer(server);
    const note = server ? "" : " (stores nothing)";
    return {
      "The peer at 120 a second: p95": p95(paced) + note,
      "The peer: most moves a second": rate(most) + note,
    };
  },
  async exports(server) {
    const { atTablesPace, atHallsPace } = await measureWhileExporting(server);
    return {
      "A move at 12 tables during exports, at 12 a second: p95": p95(atTablesPace),
      "The same at 120 a second": p95(atHallsPace),
    };
  },
  async growth(server) {
    const { early, late, full, startMs } = await measureGrowth(server);
    return {
      "The cost of a move at turn 500, against turn 5": against(late, early),
      [`The cost of a move with ${10 * STORED} sessions, against ${STORED}`]: against(full, early),
      "`npm start` to a healthy app, with those sessions": s(startMs),
    };
  },
  async load(server) {
    return Object.fromEntries(
      (await measureFirstLoad(server)).map(({ place, scriptKb, chartLibrary, readyMs }) => [
        `A student’s first load, at ${place}: script; ready, at 1.5 Mbit/s`,
        `${scriptKb.toFixed(1)} kB${chartLibrary ? ", with a chart library" : ""}; ${s(readyMs)}`,
      ]),
    );
  },
};

async function memoryOverTime(server: Server): Promise<Lines> {
  return Object.fromEntries(
    (await soak(server, SOAK_MINUTES)).map(({ minute, mb, moves, lost }) => [
      `The app’s memory after ${minute} minutes`,
      `${whole(mb)} MB; ${lost} of ${whole(moves + lost)} lost`,
    ]),
  );
}

const options = new Command("npm run bench --")
  .addOption(new Option("--only <parts...>", "measure only these").choices(Object.keys(PARTS)))
  .addOption(new Option("--on <database>", "use only this one").choices(["embedded", "server"]))
  .option("--soak", `instead, watch the app’s memory for ${SOAK_MINUTES} minutes`)
  .parse()
  .opts<{ only?: string[]; on?: string; soak?: true }>();

const programs = findPostgres();
if (!programs || process.platform !== "linux") {
  console.error("The benchmark needs Linux, with PostgreSQL’s server programs installed.");
  process.exit(1);
}

const postgres = await startPostgres(programs);
const columns = [
  { id: "embedded", heading: "Embedded", server: null, lines: {} as Lines },
  { id: "server", heading: "PostgreSQL", server: postgres, lines: {} as Lines },
].filter(({ id }) => id === (options.on ?? id));

try {
  // Memory does not mind company, so the two long runs share their half hour.
  if (options.soak)
    await Promise.all(
      columns.map(async (each) => (each.lines = await memoryOverTime(each.server))),
    );
  // One database after the other, so that the app, the floor and the peer are measured close together.
  for (const { heading, server, lines } of options.soak ? [] : columns) {
    for (const part of options.only ?? Object.keys(PARTS)) {
      console.error(`${heading}: ${part}…`);
      Object.assign(lines, await PARTS[part]!(server));
    }
  }
} finally {
  await postgres.stop();
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${whole(totalmem() / 2 ** 30)} GB`;
const title = `Node ${process.version}; ${machine}; ${s(performance.now())} in all`;
printHeading(title, "Measure", ...columns.map(({ heading }) => heading));
for (const measure of Object.keys(columns[0]!.lines))
  printRow(measure, ...columns.map(({ lines }) => lines[measure]!));
