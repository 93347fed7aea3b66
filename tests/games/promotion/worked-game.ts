// Five turns, small enough to work out by hand. Counts are Power/Status.
//
//   turn  play                         votes by seat       1    2    3    4
//   0     2 and 3 promise to vote 1 Up                    3/3  2/2  2/2  1/1
//   1     1: Humor                     2 Up, 3 Down, 4 Up 3/4
//   2     2: Blame on 1                                   2/4  3/2
//   3     3: Presentation              1 Down, 2 Up, 4 Up           3/2
//   4     4: Broker                    1 Up, 2 Down, 3 Up                1/2
//   5     1: Opportunity for 2                            3/4  4/2

import type { Options } from "@/lib/games/promotion/options";
import { deal, type Table } from "./table";

export const END = { keepOpen: false };

export function workedGame(options: Partial<Options> = {}): Table {
  const table = deal(
    {
      1: ["humor", "opportunity", "assign"],
      2: ["blame"],
      3: ["presentation"],
      4: ["broker", "claim"],
    },
    "3/3 2/2 2/2 1/1",
    options,
  );
  // Every card drawn is a Collaborate.
  table.random = { ...table.random, pick: (deck) => deck.find((card) => card === "collaborate")! };
  return table
    .promise(2, 1, { kind: "vote-up" })
    .promise(3, 1, { kind: "vote-up" })
    .play("humor", END)
    .vote("up down up")
    .play("blame", { target: 1, ...END })
    .play("presentation", END)
    .vote("down up up")
    .play("broker", END)
    .vote("up down up")
    .play("opportunity", { target: 2, ...END });
}
