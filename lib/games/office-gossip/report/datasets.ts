import type { Dataset } from "@/lib/engine/report/report";
import { countOf, isBrownie, pointsIn } from "../cards";
import type { OfficeGossip } from "../types";
import { accountOf, whisperedRounds } from "./account";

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
    whisperedRounds(record).flatMap((round) =>
      round.whispers
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, card, by, when }) => ({
          round: round.number,
          seat,
          card: isBrownie(card) ? "brownie-point" : card,
          value: isBrownie(card) ? card : null,
          by,
          at: when.at,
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
    result:
      "safe, demoted, gossip-caught or super-victory. Empty when the game was left before the verdict.",
    picked_by:
      "majority; plurality or lot, when time ran out; or default, when one candidate was left.",
    candidates: "The number of seats that could be picked.",
  },
  rows: (record) =>
    accountOf(record).picks.map(
      ({ number, scapegoat, pile, verdict, candidates, pickedAt, judgedAt }) => ({
        round: number,
        scapegoat: scapegoat.seat,
        slander: countOf(pile, "slander"),
        points: pointsIn(pile),
        result: verdict,
        picked_by: scapegoat.how,
        candidates: candidates.length,
        at: (judgedAt ?? pickedAt).at,
      }),
    ),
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
    accountOf(record).rounds.flatMap(({ number, moves }) =>
      moves.map(({ seat, at, by, when }, index) => ({
        round: number,
        move: index + 1,
        seat,
        target: at,
        final: index === moves.findLastIndex((move) => move.seat === seat),
        by,
        at: when.at,
      })),
    ),
};

export const gifts: Dataset<OfficeGossip> = {
  file: "gifts.csv",
  columns: {
    from: "The demoted seat that was asked to break a tie, under the Little People rule. A seat whose time ran out has no row.",
    to: "The tied seat that it backed; empty when it backed nobody.",
    points: "The Brownie Points left in its hand, which were added to that seat’s score.",
    by: "Who chose: person or bot.",
  },
  rows: (record) =>
    accountOf(record).gifts.map(({ seat, to, points, by, when }) => ({
      from: seat,
      to,
      points,
      by,
      at: when.at,
    })),
};
