// What seat 1 had to do, and what came of its offers.

import type { TableRecord } from "@/lib/engine/report/report";
import type { Promotion } from "@/lib/games/promotion/types";
import { ME } from "./players";

export function tally(records: TableRecord<Promotion>[]) {
  const sum = {
    ...{ turns: 0, wins: 0, windows: 0, called: 0, answers: 0, spoken: 0 },
    ...{ offers: 0, accepted: 0, countered: 0, explained: 0, bare: 0, unanswered: 0 },
    /** Cards and promises for which it gave nothing, and the cards that it gained on balance. */
    ...{ free: 0, cardsGained: 0 },
  };
  for (const { events, state } of records) {
    sum.turns += state.turn;
    if (state.outcome?.winners.includes(ME)) sum.wins++;
    /** Its offers that have had no answer yet, each with its receiver. */
    const waiting = new Map<string, number>();
    for (const { event } of events) {
      if (event.type === "question-asked" && event.seats.includes(ME)) {
        sum[event.kind === "challenge" ? "windows" : "answers"]++;
        if (event.called?.includes(ME)) sum.called++;
      } else if (event.type === "remark-made" && !event.aside) sum.spoken++;
      else if (event.type === "offer-made") {
        const { id, from, to, answers } = event.offer;
        if (from === ME && !answers) {
          sum.offers++;
          waiting.set(id, to);
        }
        const countered = to === ME && [...waiting].find(([, seat]) => seat === from);
        if (countered && waiting.delete(countered[0])) sum.countered++;
      } else if (event.type === "offer-ended" && waiting.delete(event.offer.id)) {
        sum[event.end !== "declined" ? "unanswered" : event.remark ? "explained" : "bare"]++;
      } else if (event.type === "trade-made" && waiting.delete(event.offer.id)) {
        const { give, take, promise } = event.offer;
        sum.accepted++;
        sum.cardsGained += take.length - give.length;
        if (give.length === 0 && !promise) sum.free++;
      }
    }
  }
  return sum;
}
