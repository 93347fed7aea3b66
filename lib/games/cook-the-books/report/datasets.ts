import type { Dataset } from "@/lib/engine/report/report";
import { COMPANIES } from "../pieces";
import type { CookTheBooks } from "../types";
import { accountOf } from "./account";

export const actions: Dataset<CookTheBooks> = {
  file: "actions.csv",
  columns: {
    round: "The round. A benched seat plays nothing, and has no row.",
    seat: "The seat that played.",
    card: "play-fair, cook or audit.",
    company: "Whose card it was: a (Albion) or b (Beacon). A roaming auditor may play either’s.",
    by: "Who played it: person, bot, timeout or instructor. The last two play play-fair.",
  },
  rows: (table) => accountOf(table).plays.map((play) => ({ ...play })),
};

export const scores: Dataset<CookTheBooks> = {
  file: "scores.csv",
  columns: {
    round: "The round whose books had just been opened.",
    company: "a (Albion) or b (Beacon). At a table of 2, b has no players and stays at 0.",
    points: "The company’s points so far.",
    catches: "How often the company has been caught so far.",
    verdict:
      "This round’s result: clean (no Cook, no Audit), cooked (a point), caught, or cleared (an Audit found nothing).",
    benched: "The seats that sat out this round, of either company, joined by a space.",
  },
  rows: (table) =>
    accountOf(table).rounds.flatMap(({ books, benched, openedAt: { turn: round, at } }) =>
      COMPANIES.map((company) => {
        const { points, catches, verdict } = books[company];
        return { round, company, points, catches, verdict, benched: benched.join(" "), at };
      }),
    ),
};

export const ballots: Dataset<CookTheBooks> = {
  file: "ballots.csv",
  columns: {
    round: "The round that the vote followed. It benched seats for the next one.",
    voter: "The seat that voted. A seat whose time ran out casts nothing, and has no row.",
    target: "The seat that it voted to bench.",
    by: "Who cast this ballot: person or bot.",
  },
  rows: (table) => accountOf(table).ballots.map((ballot) => ({ ...ballot })),
};
