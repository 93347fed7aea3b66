import { who } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import type { Viewer } from "@/lib/engine/seat";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Deals } from "@/lib/engine/report/relationships";
import { notice } from "../notice";
import { termsPhrase } from "../wording/promises";
import type { PromiseState } from "../state";
import { judgedTerms, knowsOutcome } from "../view";
import { word } from "../wording/wording";
import { accountOf, type Table } from "./account";

export function deals(record: Table, viewer: Viewer): Deals {
  const { state } = record;
  const { trades, promises } = accountOf(record);
  return {
    trades: trades.flatMap(({ made, offered, when: { turn, event } }) => {
      // What is told of a trade depends on the options alone, so the latest state will do.
      const told = notice(made, state, viewer);
      const acted = { [made.offer.from]: offered.when.event };
      return told
        ? [{ turn, text: namedAt(record, word(told, state.cards).text, event, acted) }]
        : [];
    }),
    promises: promises.flatMap(({ made, agreed }, index) => {
      const standing = state.promises[index];
      if (!standing) return [];
      const promise = promiseFor(viewer, standing, record);
      return [{ ...promise, text: namedAt(record, promise.text, made.event, agreed) }];
    }),
  };
}

function promiseFor(viewer: Viewer, each: PromiseState, record: Table): Deals["promises"][number] {
  const { turn, from, to } = each.promise;
  const known = knowsOutcome(viewer, each);
  const terms = known && judgedTerms(each.promise, viewer);
  // A stopped table is never told what its anonymous ballots decided, so it cannot tell the rest.
  const allTold =
    isOver(record) && (known || record.state.outcome !== null || !record.options.anonymousBallots);
  return {
    turn,
    text: terms
      ? `${who(from)} promised ${who(to)} ${termsPhrase(terms, to, record.state.cards)}.`
      : `${who(from)} made ${who(to)} a promise.`,
    outcome: (known && each.outcome) || (allTold ? "untested" : null),
  };
}
