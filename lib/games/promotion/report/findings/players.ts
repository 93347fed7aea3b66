// What the findings share: whose results they may count, and how those players finished.

import type { Sample } from "@/lib/engine/report/findings/sample";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { compareAtBell } from "../../standing";
import { allSeats, playerAt } from "../../state";
import type { Promotion } from "../../types";
import { accountOf } from "../account";

export type Class = Sample<Promotion>;
export type Table = TableRecord<Promotion>;

/** A seat counts when more than half of its turns' choices do. Before any, it goes by who held it. */
export function countedSeats(sample: Pick<Class, "counts">, record: Table): Seat[] {
  const chosen = accountOf(record).slots.filter(({ by }) => by === "person" || by === "bot");
  return allSeats(record.state).filter((seat) => {
    const own = chosen.filter((slot) => slot.seat === seat);
    if (own.length === 0) return sample.counts(record.held?.includes(seat) ? "person" : "bot");
    return own.filter(({ by }) => sample.counts(by)).length * 2 > own.length;
  });
}

/** It finished ahead of more seats than finished ahead of it. */
export function inTopHalf({ state, options }: Table, seat: Seat): boolean {
  const against = state.players.map((other) =>
    Math.sign(compareAtBell(playerAt(state, seat), other, options.goal)),
  );
  return against.reduce((sum, sign) => sum + sign, 0) > 0;
}
