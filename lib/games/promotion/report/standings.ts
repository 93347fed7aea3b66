import type { Dataset } from "@/lib/engine/report/report";
import type { Promotion } from "../types";
import { accountOf } from "./account";

export const standings: Dataset<Promotion> = {
  file: "standings.csv",
  columns: {
    turn: "The turn slot that has just ended, or was cut short after its card was played; 0 for the start.",
    seat: "The seat, from 1.",
    power: "The seat's Power, whether hidden or not.",
    status: "The seat's Status, whether hidden or not.",
    excluded: "1 when the seat is out for the next turn slot.",
    hidden: "1 when the seat is hiding its counts from the table.",
    cards: "The number of cards in the seat's hand.",
  },
  rows: (record) =>
    accountOf(record).standings.flatMap(({ turn, players, at }) =>
      players.map(({ power, status, excludedThrough, hidden, hand }, index) => ({
        turn,
        seat: index + 1,
        power,
        status,
        excluded: excludedThrough > turn,
        hidden,
        cards: hand.length,
        at,
      })),
    ),
};
