// Holds what the students were told against what the database kept.

import { expect } from "@playwright/test";
import type { Database } from "@/lib/db/database";
import { isTableEvent, type Entry } from "@/lib/tables/log/events";
import { foldInto, foldTable } from "@/lib/tables/log/fold";
import { TableStore } from "@/lib/tables/log/store";
import type { Student } from "./student";
import { findGame } from "../../support/games";

const game = findGame("promotion")!;

export async function audit(db: Database, code: string, students: Student[]) {
  const activities = await db.activity.findMany({ where: { session: { code } } });
  const store = new TableStore(db);
  const tables = (await Promise.all(activities.map(({ id }) => store.load(id, game)))).flat();
  const tableWith = (id: string) => tables.find((table) => table.id === id)!;
  expect(tables.filter(({ log, clock }) => log.damaged || clock.pause)).toEqual([]);

  const ledger = students.flatMap(({ ledger }) => ledger);
  const answered = ledger.filter(({ taken }) => taken !== null);
  const untrue = answered.filter(
    ({ table, seat, id, taken }) => tableWith(table).log.commandIds.has(`${seat}-${id}`) !== taken,
  );
  expect(untrue, "answers that the log does not bear out").toEqual([]);

  const taken = ledger.filter(({ taken }) => taken);
  // A seat may hold a window for challenges open, and change its answer while it is.
  const prompts = taken.flatMap(({ table, seat, prompt }) =>
    prompt && prompt.kind !== "challenge" ? `${table} ${seat} ${prompt.id}` : [],
  );
  const again = prompts.filter((prompt, index) => prompts.indexOf(prompt) < index);
  expect(again, "questions answered twice").toEqual([]);
  const sent = new Set(ledger.map(({ seat, id }) => `${seat}-${id}`));

  for (const { journals, rewound } of students) {
    expect(rewound, "histories that were taken back").toEqual([]);
    for (const [id, shown] of journals) {
      const [table, seat] = id.split(".") as [string, string];
      if (!table) continue;
      const stored = tableWith(table).journal.of(Number(seat)).slice(0, shown.length);
      expect(shown, "a history as it was shown").toEqual(JSON.parse(JSON.stringify(stored)));
    }
  }

  const logs = await Promise.all(tables.map(({ id }) => logOf(db, id)));
  logs.forEach(expectNothingDoubled);
  const entries = logs.flat();
  const by = (who: string) => entries.filter((entry) => entry.by === who && isPlay(entry)).length;
  const unsent = entries.filter(
    (entry) => entry.by === "person" && isPlay(entry) && !sent.has(entry.commandId),
  );
  expect(unsent, "moves that no student sent").toEqual([]);
  return { acknowledged: taken.length, byBots: by("bot"), byTimers: by("timeout") };
}

const isPlay = ({ events }: Entry) => !events.every(isTableEvent);

async function logOf(db: Database, tableId: string) {
  const rows = await db.entry.findMany({ where: { tableId }, orderBy: { sequence: "asc" } });
  return rows.map((row) => ({ ...row, at: row.at.getTime() })) as unknown as Entry[];
}

/** A timer that fired twice would close the next question early, and a bot would repeat itself. */
function expectNothingDoubled(log: Entry[]) {
  const table = foldTable({ id: "", number: 0, game }, log.slice(0, 1));
  log.slice(1).forEach((entry, index) => {
    const before = log[index]!;
    expect(entry.sequence).toBe(before.sequence + 1);
    if (entry.by === "timeout" && isPlay(entry))
      expect(Math.min(...table.clock.expiries().map(({ at }) => at))).toBeLessThanOrEqual(entry.at);
    if (entry.by === "bot" && before.seat === entry.seat)
      expect(entry.events).not.toEqual(before.events);
    foldInto(table, [entry]);
  });
}
