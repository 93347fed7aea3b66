import { who } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import type { Viewer } from "@/lib/engine/seat";
import type { Deals } from "@/lib/engine/ties";
import { notice } from "../notice";
import { termsPhrase } from "../promise-wording";
import type { PromiseState, State } from "../state";
import type { Promotion } from "../types";
import { judgedTerms, knowsOutcome } from "../view";
import { word } from "../wording";

export function deals({ events, state }: TableRecord<Promotion>, viewer: Viewer): Deals {
  const trades: Deals["trades"] = [];
  let turn = 0;
  for (const { event } of events) {
    if (event.type === "turn-began") turn++;
    // What is told of a trade hangs on the options alone, so the latest state will do.
    const told = event.type === "trade-made" && notice(event, state, viewer);
    if (told) trades.push({ turn, text: word(told).text });
  }
  return { trades, promises: state.promises.map((each) => promiseFor(viewer, each, state)) };
}

function promiseFor(viewer: Viewer, each: PromiseState, state: State): Deals["promises"][number] {
  const { turn, from, to } = each.promise;
  const known = knowsOutcome(viewer, each);
  const terms = known && judgedTerms(each.promise, viewer);
  return {
    turn,
    text: terms
      ? `${who(from)} promised ${who(to)} ${termsPhrase(terms, to)}.`
      : `${who(from)} made ${who(to)} a promise.`,
    // By the end the table has been told of all that were kept or broken.
    outcome: known ? each.outcome : state.outcome && "untested",
  };
}
