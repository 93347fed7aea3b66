import type { Dataset, Row } from "@/lib/engine/report";
import type { Promotion } from "../types";

export const votes: Dataset<Promotion> = {
  file: "votes.csv",
  columns: {
    turn: "The turn slot whose card was voted on.",
    voter: "The seat that voted. A seat whose time ran out casts nothing, and has no row.",
    vote: "up or down.",
    by: "Who cast this ballot: person or bot.",
  },
  rows({ events }) {
    const rows: Row[] = [];
    // A ballot's row comes from its own answer, since the showing is caused by the last voter
    // alone. It waits for the showing, so that a running table's export breaks no seal.
    let sealed: (Row & { voter: number })[] = [];
    let turn = 0;
    for (const { event, by, at } of events) {
      if (event.type === "turn-began") turn++;
      else if (event.type === "question-answered" && event.choice.type === "vote") {
        sealed.push({ turn, voter: event.seat, vote: event.choice.vote, by, at });
      } else if (event.type === "ballots-shown") {
        rows.push(...sealed.sort((a, b) => a.voter - b.voter));
        sealed = [];
      }
    }
    return rows;
  },
};
