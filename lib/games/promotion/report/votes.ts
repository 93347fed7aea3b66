import type { Dataset } from "@/lib/engine/report/report";
import type { Promotion } from "../types";
import { accountOf } from "./account";

export const votes: Dataset<Promotion> = {
  file: "votes.csv",
  columns: {
    turn: "The turn slot whose card was voted on.",
    voter: "The seat that voted. A seat whose time ran out casts nothing, and has no row.",
    vote: "up or down.",
    by: "Who cast this ballot: person or bot.",
  },
  rows: (record) =>
    accountOf(record).votes.flatMap(({ ballots }) =>
      ballots
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, vote, by, when: { turn, at } }) => ({ turn, voter: seat, vote, by, at })),
    ),
};
