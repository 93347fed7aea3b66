import type { Dataset } from "@/lib/engine/report/report";
import type { Promotion } from "../types";
import { accountOf } from "./account";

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
  rows: (record) =>
    accountOf(record)
      .trades.filter(({ made: { offer } }) => offer.give.length + offer.take.length > 0)
      .flatMap(({ made, offered, acceptedBy, when: { turn, at } }, index) => {
        const { from, to, give, take } = made.offer;
        const row = { turn, trade: index + 1, at };
        return [
          ...give.map((card) => ({ ...row, from, to, card, by: offered.by })),
          ...take.map((card) => ({ ...row, from: to, to: from, card, by: acceptedBy })),
        ];
      }),
};
