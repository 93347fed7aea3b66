import type { Dataset, Row } from "@/lib/engine/report";
import type { By } from "@/lib/engine/seat";
import type { Promotion } from "../types";

export const trades: Dataset<Promotion> = {
  file: "trades.csv",
  columns: {
    turn: "The turn slot in which the trade was made.",
    trade: "The trade or gift, from 1 at each table. Each card that moved has a row.",
    from: "The seat that gave this card.",
    to: "The seat that received it.",
    card: "The card.",
    by: "Who agreed to give this card, by making the offer or accepting it: person or bot.",
  },
  rows({ events }) {
    const rows: Row[] = [];
    const offeredBy = new Map<string, By>();
    let turn = 0;
    let trade = 0;
    for (const { event, by, at } of events) {
      if (event.type === "turn-began") turn++;
      else if (event.type === "offer-made") offeredBy.set(event.offer.id, by);
      else if (event.type === "trade-made") {
        const { id, from, to, give, take } = event.offer;
        const maker = offeredBy.get(id) ?? null;
        if (give.length + take.length > 0) trade++;
        for (const card of give) rows.push({ turn, trade, from, to, card, by: maker, at });
        for (const card of take) rows.push({ turn, trade, from: to, to: from, card, by, at });
      }
    }
    return rows;
  },
};
