import type { Game } from "@/lib/engine/game";
import type { Dataset } from "@/lib/engine/report/report";
import { stretchesOf } from "@/lib/analysis/measures/declared";
import { knownTo } from "@/lib/analysis/measures/known";
import { observedCoalitions } from "@/lib/analysis/measures/observed";

export function coalitionsDataset(game: Game): Dataset {
  return {
    file: "coalitions.csv",
    columns: {
      coalition:
        "The coalition, from 1 at each table. An alliance has a new row, with the same number, whenever its members change.",
      kind: "declared for an alliance; observed when inferred from play, which can be wrong.",
      members: "Its seats, joined by a space.",
      from_turn: "The turn or round in which it came to have these members.",
      to_turn: "The turn or round in which that ended. Empty when it lasted to the end.",
      secret: "1 for a secret alliance. Empty for an observed coalition.",
    },
    paperNote:
      game.paper &&
      "A paper table's alliances were not recorded, and its observed coalitions rest only on its rows in acts.csv.",
    rows(record) {
      const observed = observedCoalitions(knownTo("instructor", game, record));
      return [
        ...record.alliances.map((each) => ({
          kind: "declared",
          secret: each.secret,
          stretches: stretchesOf(each),
        })),
        ...observed.map((each) => ({ kind: "observed", secret: null, stretches: [each] })),
      ].flatMap(({ kind, secret, stretches }, index) =>
        stretches.map(({ members, from, to }) => ({
          coalition: index + 1,
          kind,
          members: members.join(" "),
          from_turn: from.turn,
          to_turn: to?.turn ?? null,
          secret,
          at: from.at,
        })),
      );
    },
  };
}
