// Declared alliances only. A coalition inferred from favours would have done well by definition.

import type { BarChart } from "@/lib/charts/bars/chart";
import { compare, rate, shareBars, titleFor } from "@/lib/engine/report/findings";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { turnsPlayed } from "../account";
import { countedSeats, inTopHalf, type Class, type Table } from "./players";

/** A member was in some alliance for at least half of the game's turns. */
function isMember({ alliances, state }: Table, seat: Seat): boolean {
  const own = alliances.flatMap(({ memberships }) => memberships).filter((m) => m.seat === seat);
  const allied = seatsUpTo(turnsPlayed(state)).filter((turn) =>
    own.some(({ joined, left }) => joined.turn <= turn && (!left || turn < left.turn)),
  );
  return allied.length > 0 && allied.length * 2 >= turnsPlayed(state);
}

export function alliancesPaid(sample: Class): BarChart | null {
  const players = sample.gather((record) => {
    const seats = countedSeats(sample, record).map((seat) => ({
      hit: inTopHalf(record, seat),
      member: isMember(record, seat),
    }));
    // Where all or none were members, there is nobody to compare them with.
    return new Set(seats.map(({ member }) => member)).size === 2 ? seats : [];
  });
  if (players.length === 0) return null;
  const members = players.filter(({ member }) => member);
  const others = players.filter(({ member }) => !member);
  const verdict = compare(members, others);
  return {
    id: "alliances",
    title: titleFor(verdict, {
      higher: "Members of alliances finished higher",
      lower: "Members of alliances finished lower",
      open: "members of alliances did better",
    }),
    summary: sample.say(
      `at tables that had both, ${rate(members, "member")} of an alliance finished in the top half, against ${rate(others, "other player")}`,
      verdict,
    ),
    question: "What held an alliance together, when only one of you could win?",
    categoryLabel: "In an alliance for",
    ...shareBars("Players who finished in their table’s top half", "first", {
      "Half the game or more": members,
      "Less, or never": others,
    }),
  };
}
