import { uniqBy } from "es-toolkit";
import { who, whoAll } from "@/lib/engine/phrase";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Moment, When } from "@/lib/engine/report/relationships";
import { COMPANIES, votesFor } from "../pieces";
import { auditors, type Round, type State } from "../state";
import { COMPANY_NAMES } from "../wording";
import { accountOf, type Table } from "./account";

/** Fewer voters agree by chance too often to call it unanimous. */
const FEWEST_FOR_UNANIMITY = 3;

type Found = Omit<Moment, "when">;

/** Each kind is flagged the first time alone. */
export function moments(table: Table): Moment[] {
  const at = (when: When, found: Iterable<Found>): Moment[] =>
    [...found].map((each) => ({ ...each, when, text: namedAt(table, each.text, when.event) }));
  const all = accountOf(table).rounds.flatMap((round) => [
    ...at(round.openedAt, inBooks(round, table.state)),
    ...(round.votedAt ? at(round.votedAt, inVote(round, table.state)) : []),
  ]);
  return uniqBy(all, ({ kind }) => kind);
}

function* inBooks({ books, benched }: Round, state: State): Iterable<Found> {
  for (const company of COMPANIES) {
    const name = COMPANY_NAMES[company];
    const { verdict } = books[company];
    if (verdict === "caught") {
      const text = `An audit caught ${name} cooking its books.`;
      yield { kind: "first-catch", title: "First catch", text, secret: false };
    }
    const away = auditors(state).filter(
      (seat) => benched.includes(seat) && state.identities[seat - 1]?.company === company,
    );
    if (verdict === "cooked" && away.length > 0) {
      const text = `${name} cooked its books with its auditor, ${whoAll(away)}, on the bench.`;
      yield { kind: "oversight-removed", title: "Oversight removed", text, secret: true };
    }
  }
}

function* inVote({ vote }: Round, { seats }: State): Iterable<Found> {
  if (!vote) return;
  for (const seat of vote.benched) {
    const others = vote.ballots.filter(({ voter }) => voter !== seat);
    const votes = votesFor(others, seat);
    if (votes >= FEWEST_FOR_UNANIMITY && votes === seats.length - 1) {
      const text = `All ${votes} others voted to bench ${who(seat)}.`;
      yield { kind: "pile-on", title: "All against one", text, secret: false };
    }
  }
}
