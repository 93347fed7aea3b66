// Declared alliances only. A coalition inferred from favours would have done well by definition.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBars } from "@/lib/engine/report/findings/bars";
import { between } from "@/lib/engine/report/findings/gap";
import { rate } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { turnsPlayed } from "../account";
import { countedSeats, inTopHalf, type Class, type Table } from "./players";
import { TEACHING } from "./teaching";

/** A member was in some alliance for at least half of the game's turns. */
function isMember({ alliances, state }: Table, seat: Seat): boolean {
  const own = alliances.flatMap(({ memberships }) => memberships).filter((m) => m.seat === seat);
  const allied = seatsUpTo(turnsPlayed(state)).filter((turn) =>
    own.some(({ joined, left }) => joined.turn <= turn && (!left || turn < left.turn)),
  );
  return allied.length > 0 && allied.length * 2 >= turnsPlayed(state);
}

export function alliancesPaid(sample: Class): Finding | null {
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
  const gap = between(members, others);
  return sample.finding({
    chart: {
      id: "alliances",
      title: titleBetween(gap, members, others, {
        higher: "Allies finished in the top half more often than outsiders",
        lower: "Outsiders finished in the top half more often than allies",
        level: "Allies and outsiders did about equally well",
      }),
      categoryLabel: "In an alliance for",
      ...shareBars("Players who finished in their table’s top half", "first", {
        "Half the game or more": members,
        "Less, or never": others,
      }),
    },
    counts: `at tables that had both, ${rate(members, "member")} of an alliance finished in the top half, against ${rate(others, "other player")}`,
    gap,
    guess: guessWhich(
      "Who finished in the top half more often?",
      gap,
      "Those in an alliance",
      "Those outside one",
    ),
    teaching: TEACHING.alliances,
  });
}
