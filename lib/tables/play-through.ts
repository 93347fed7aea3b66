// A table of bots, played to its end on a virtual clock by the rules that run a live one.

import { setImmediate } from "node:timers/promises";
import type { Random } from "@/lib/engine/random";
import { decideCommand } from "./commands";
import type { Entry } from "./log/events";
import { foldTable } from "./log/fold";
import type { TableIdentity } from "./table";
import { Scheduler } from "./time/scheduler";

/** After this many, other sessions get their turn on the thread. */
const COMMANDS_AT_A_TIME = 20;

/** The log after the opening. Its times run on from the opening's, so they may be in the future. */
export async function playThrough(
  identity: TableIdentity,
  opening: Entry,
  random: Random,
): Promise<Entry[]> {
  const table = foldTable(identity, [opening]);
  const scheduler = new Scheduler(table, random);
  const entries: Entry[] = [];
  let now = opening.at;
  for (let count = 1; !table.isOver; count++) {
    const due = scheduler.next(now);
    if (!due) throw new Error("A simulated table has nothing left to do, but is not over.");
    const { by, body } = due;
    now = Math.max(now, Math.round(due.at));
    scheduler.complete(due);
    const commandId = `simulated-${count}`;
    const decided = decideCommand(table, commandId, body, random);
    // A bot whose move is refused plans again, but a refused timer would be due for ever.
    if (!decided.ok && by !== "bot") throw new Error(decided.reason);
    if (decided.ok && decided.value.length > 0) {
      const seat = "seat" in body ? body.seat : null;
      const sequence = table.log.sequence + 1;
      const entry = { sequence, commandId, by, seat, at: now, events: decided.value };
      table.apply(entry);
      entries.push(entry);
    }
    if (count % COMMANDS_AT_A_TIME === 0) await setImmediate();
  }
  return entries;
}
