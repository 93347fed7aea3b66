// A class whose first table plays on paper, with its scorekeeper in seat 1.

import { expect } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import type { Database } from "@/lib/db/database";
import type { Turn } from "@/lib/games/promotion/paper/sheet";
import type { Edit, PaperState } from "@/lib/games/promotion/paper/types";
import type { Launch } from "@/lib/sessions/launch/launch";
import { TestClass, valueOf } from "../../../tables/test-class";

/** Such as `turn(1, "blame", "1 power +1", "2 power -1")`. */
export const turn = (seat: number, card: Turn["card"] = null, ...changes: string[]): Turn => ({
  seat,
  card,
  changes: changes
    .map((change) => change.split(" "))
    .map(([seat, track, amount]) => ({ seat: +seat!, track: track as "power", amount: +amount! })),
});

export const KEEP_SCORE = {
  type: "move",
  move: { type: "act", act: { type: "keep-score" } },
} as const;

export async function paperClass(db: Database, plan: Partial<Launch> = {}, people = 4) {
  const room = await TestClass.open(db, { people });
  const ids = [...room.session.participants.keys()];
  const seating = [ids.slice(0, 4), ids.slice(4)].filter(({ length }) => length > 0);
  valueOf(await room.launch({ paper: [1], seating, ...plan }));
  valueOf(await room.request(1, KEEP_SCORE));

  const state = () => room.table.match.state as PaperState;
  const edit = (change: Edit) => {
    const keeper = state().sheet.keeper!;
    return room.request(keeper, room.answer(keeper, change));
  };
  return {
    room,
    state,
    edit,
    counts: () => state().players.map(({ power, status }) => `${power}/${status}`),
    async record(...turns: Turn[]) {
      for (const each of turns) {
        const number = state().sheet.turns.length + 1;
        expect(await edit({ type: "record", number, turn: each })).toMatchObject({ ok: true });
      }
    },
    debrief() {
      const { activity, tables } = room.session;
      return new Debrief(room.session, { ...activity!, tables: tables.map(({ table }) => table) });
    },
  };
}
