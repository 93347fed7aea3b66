import { expect, test } from "vitest";
import { dealStyles } from "@/lib/engine/bots/bot";
import { decide } from "@/lib/engine/decide";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import { Scheduler } from "@/lib/tables/time/scheduler";
import { decideCommand } from "@/lib/tables/commands";
import type { Opening } from "@/lib/tables/log/events";
import { Table } from "@/lib/tables/table";
import { valueOf } from "./test-class";
import { promotion } from "../games/promotion/standard";

/** Keeps a live table's appointments on a virtual clock. */
function alliancesAfter(ms: number, seed: number) {
  const random = seededRandom(seed);
  const holders = dealStyles(promotion, "mixed", 5, random).map((bot) => ({ bot }));
  const opening: Opening = {
    type: "table/opened",
    options: {},
    pace: "standard",
    minutes: null,
    holders,
  };
  const table = new Table({ id: "table", number: 1, game: promotion }, opening, 0);
  const events = valueOf(decide(table.game, table.match.state, { type: "begin" }, random));
  table.apply({ sequence: 1, commandId: "", by: "instructor", seat: null, at: 0, events });
  const scheduler = new Scheduler(table, random);
  for (let due = scheduler.next(0); due && due.at <= ms; due = scheduler.next(due.at)) {
    scheduler.complete(due);
    const events = valueOf(decideCommand(table, "", due.body, random));
    table.apply({
      sequence: table.log.sequence + 1,
      commandId: "",
      by: due.by,
      seat: null,
      at: due.at,
      events,
    });
  }
  return table.match.alliances.record();
}

test("most tables of bots have an alliance or two within three minutes, most of them open", () => {
  const tables = seatsUpTo(40).map((seed) => alliancesAfter(3 * 60_000, seed));
  const all = tables.flat();
  expect(tables.filter(({ length }) => length === 1 || length === 2).length).toBeGreaterThan(28);
  expect(all.filter(({ secret }) => secret).length).toBeLessThan(all.length / 2);
});
