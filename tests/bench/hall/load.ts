// The two ways of driving tables, which the app, the peer and the floor share.

import { setTimeout as sleep } from "node:timers/promises";

export interface Driven {
  /** Whether it is waiting for a move. */
  readonly ready: boolean;
  /** Makes one move. Gives the milliseconds until the last screen had it, or null if one never did. */
  move(): Promise<number | null>;
}

export interface Run {
  delays: number[];
  lost: number;
  perSecond: number;
}

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

function runOf(results: (number | null)[], began: number): Run {
  const delays = results.filter((ms) => ms !== null);
  const perSecond = (1000 * delays.length) / (performance.now() - began);
  return { delays, lost: results.length - delays.length, perSecond };
}

/**
 * Sends moves on a fixed schedule, each to the next table that is ready. A move that goes late
 * because every table is still busy has that wait added to its delay, so a stall cannot hide.
 */
export async function atRate(tables: Driven[], perSecond: number, until: () => boolean) {
  const began = performance.now();
  const moves: Promise<number | null>[] = [];
  let next = 0;
  const nextReady = () => {
    for (let tried = 0; tried < tables.length; tried++) {
      const table = tables[next++ % tables.length]!;
      if (table.ready) return table;
    }
    return null;
  };
  while (!until()) {
    const due = began + (1000 * moves.length) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    let table = nextReady();
    const heldUp = table === null || performance.now() - due > 1000 / perSecond;
    while (!table && !until()) table = await sleep(1).then(nextReady);
    const lateMs = heldUp ? performance.now() - due : 0;
    if (table) moves.push(table.move().then((ms) => ms && ms + lateMs));
  }
  return runOf(await Promise.all(moves), began);
}

/** Every table moves again as soon as its last move has reached all of its screens. */
export async function flatOut(tables: Driven[], until: () => boolean) {
  const began = performance.now();
  const results: (number | null)[] = [];
  await Promise.all(
    tables.map(async (table) => {
      while (!until()) {
        if (table.ready) results.push(await table.move());
        else await sleep(5);
      }
    }),
  );
  return runOf(results, began);
}

export function seconds(count: number) {
  const end = performance.now() + count * 1000;
  return () => performance.now() >= end;
}

export async function waitFor(what: string, done: () => boolean) {
  const late = seconds(60);
  while (!done()) {
    if (late()) throw new Error(`A minute was not enough for ${what}.`);
    await sleep(2);
  }
}
