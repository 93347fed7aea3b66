// 600 students arrive, are launched at 120 tables, and play.

import { setTimeout as sleep } from "node:timers/promises";
import type { Class } from "./class";
import { atRate, flatOut, quantile, seconds } from "./load";
import { openSite, type Server } from "./site";
import { SEATS } from "./stored";
import { cpuMs, residentMb } from "./usage";

export const HALL = { tables: 120, perSecond: 120, warmUp: 5, paced: 15, flatOut: 8 };
const ARRIVING_MS = 9000;
/** Each card opens a window of two seconds, so with more the tables could not keep up the rate. */
const CARDS = 0.3;
const GAME_MINUTES = 5;
/** A move at each table every four seconds, which is still faster than people play. */
const SOAK_PER_SECOND = 30;

async function arrive(hall: Class) {
  const count = HALL.tables * SEATS;
  const began = performance.now();
  let slowestMs = 0;
  const joins = await Promise.allSettled(
    Array.from({ length: count }, async (_, index) => {
      await sleep((ARRIVING_MS * index) / count);
      const cameAt = performance.now();
      await hall.join(`Student ${index + 1}`);
      slowestMs = Math.max(slowestMs, performance.now() - cameAt);
    }),
  );
  const failed = joins.filter((join) => join.status === "rejected");
  if (failed[0]) throw new Error(`${failed.length} could not join.`, { cause: failed[0].reason });
  return { allMs: performance.now() - began, slowestMs };
}

export async function measureHall(server: Server) {
  const site = await openSite(server, [{ tables: 0 }]);
  const { pid } = site.app;
  try {
    const hall = await site.open(0);
    const joined = await arrive(hall);
    const seatedMs = await hall.launch();

    const used = () => ({
      app: cpuMs(pid),
      server: server ? cpuMs(server.pid) : 0,
      bytes: hall.students.reduce((sum, { bytes }) => sum + bytes, 0),
      openMoves: hall.tables.reduce((sum, { openMoves }) => sum + openMoves, 0),
    });
    async function costed(drive: () => ReturnType<typeof flatOut>) {
      const before = used();
      const run = await drive();
      const after = used();
      const added = (what: keyof typeof after) => after[what] - before[what];
      const each = (what: keyof typeof after) => added(what) / run.delays.length;
      // A secret pass reaches one screen, so counting it would flatter the figure.
      const bytes = added("bytes") / added("openMoves");
      return { ...run, appMs: each("app"), serverMs: each("server"), bytes };
    }

    hall.playCards(CARDS);
    await atRate(hall.tables, HALL.perSecond, seconds(HALL.warmUp));
    await hall.consoleCaughtUp();
    const paced = await costed(() => atRate(hall.tables, HALL.perSecond, seconds(HALL.paced)));
    const consoleMs = quantile(await hall.consoleCaughtUp(), 0.95);
    const memoryMb = residentMb(pid).peak;

    // A card's window would set the pace, so from here every turn is a pass, a draw or a discard.
    await hall.launch();
    await flatOut(hall.tables, seconds(HALL.warmUp));
    const most = await costed(() => flatOut(hall.tables, seconds(HALL.flatOut)));
    return { joined, seatedMs, paced, consoleMs, memoryMb, most };
  } finally {
    await site.close();
  }
}

/** The app's memory at the end of each game, as game follows game. */
export async function soak(server: Server, minutes: number) {
  const site = await openSite(server, [{ tables: HALL.tables }]);
  try {
    const hall = await site.open(0);
    const readings: { minute: number; mb: number; moves: number; lost: number }[] = [];
    for (let minute = GAME_MINUTES; minute <= minutes; minute += GAME_MINUTES) {
      // At this rate four ballots take about as long as a vote's timer, and the last could be refused.
      await hall.launch("off");
      hall.playCards(CARDS);
      const { delays, lost } = await atRate(
        hall.tables,
        SOAK_PER_SECOND,
        seconds(GAME_MINUTES * 60),
      );
      await hall.consoleCaughtUp();
      readings.push({ minute, mb: residentMb(site.app.pid).now, moves: delays.length, lost });
    }
    return readings;
  } finally {
    await site.close();
  }
}
