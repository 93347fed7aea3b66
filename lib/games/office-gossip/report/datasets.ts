// The export's files. A round has rows once it has its verdict, so a running table breaks no seal.

import type { Dataset } from "@/lib/engine/report";
import { countOf, isBrownie, pointsIn } from "../cards";
import type { OfficeGossip } from "../types";
import { roundsPlayed } from "./course";

const ROUND = "The round, from 1.";

export const whispers: Dataset<OfficeGossip> = {
  file: "whispers.csv",
  columns: {
    round: ROUND,
    seat: "The seat that whispered. A demoted seat whispers nothing, and has no row.",
    card: "no-comment, slander or brownie-point.",
    value: "The face value of a Brownie Point card.",
    by: "Who chose the card: person, bot, timeout or instructor. The last two play one at random.",
  },
  rows: (record) =>
    roundsPlayed(record).flatMap((round) =>
      round.whispers
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, card, by, time }) => ({
          round: round.number,
          seat,
          card: isBrownie(card) ? "brownie-point" : card,
          value: isBrownie(card) ? card : null,
          by,
          at: time,
        })),
    ),
};

export const rounds: Dataset<OfficeGossip> = {
  file: "rounds.csv",
  columns: {
    round: ROUND,
    scapegoat: "The seat that was picked to take the pile.",
    slander: "The number of Slander cards in the pile: 0 or 1.",
    points: "The sum of the Brownie Points in the pile.",
    result: "safe, demoted, gossip-caught or super-victory.",
    picked_by:
      "majority; plurality or lot, when time ran out; or default, when one candidate was left.",
    candidates: "The number of seats that could be picked.",
  },
  rows: (record) =>
    roundsPlayed(record).map(({ number, scapegoat, pile, verdict, candidates, time }) => ({
      round: number,
      scapegoat: scapegoat.seat,
      slander: countOf(pile, "slander"),
      points: pointsIn(pile),
      result: verdict,
      picked_by: scapegoat.how,
      candidates: candidates.length,
      at: time,
    })),
};

export const pointing: Dataset<OfficeGossip> = {
  file: "pointing.csv",
  columns: {
    round: ROUND,
    move: "The place of this move among the round’s, from 1.",
    seat: "The seat that raised, moved or lowered its hand.",
    target: "The seat pointed at; empty when the hand was lowered.",
    final: "1 if this was the seat’s last move of the round.",
    by: "Who pointed: person or bot.",
  },
  rows: (record) =>
    roundsPlayed(record).flatMap(({ number, moves }) =>
      moves.map(({ seat, at, by, time }, index) => ({
        round: number,
        move: index + 1,
        seat,
        target: at,
        final: index === moves.findLastIndex((move) => move.seat === seat),
        by,
        at: time,
      })),
    ),
};
