import type { Dataset } from "@/lib/engine/report/report";
import type { Cards } from "../scenario";
import { progress } from "../standing";
import type { Promotion } from "../types";
import { accountOf } from "./account";
import { kindOf } from "./interactions";
import { sourcedChanges } from "./sources";

export const standings = ({ words }: Cards): Dataset<Promotion> => ({
  file: "standings.csv",
  columns: {
    turn: "The turn slot that has just ended, or was cut short after its card was played; 0 for the start.",
    seat: "The seat, from 1.",
    power: `The seat's ${words.power}, whether hidden or not.`,
    status: `The seat's ${words.status}, whether hidden or not.`,
    excluded: "1 when the seat is out for the next turn slot.",
    hidden: "1 when the seat is hiding its counts from the table.",
    cards: "The number of cards in the seat's hand.",
    short: `How many points the seat is short of the goal, in ${words.power} and ${words.status} together.`,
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
        short: 2 * record.options.goal - progress({ power, status }, record.options.goal),
        at,
      })),
    ),
});

export const votes: Dataset<Promotion> = {
  file: "votes.csv",
  columns: {
    turn: "The turn slot whose card was voted on.",
    voter: "The seat that voted. A seat whose time ran out casts nothing, and has no row.",
    vote: "up or down.",
    by: "Who cast this ballot: person or bot.",
  },
  rows: (record) =>
    accountOf(record).votes.flatMap(({ ballots }) =>
      ballots
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, vote, by, when: { turn, at } }) => ({ turn, voter: seat, vote, by, at })),
    ),
};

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
          ...give.map((card) => ({
            ...row,
            from,
            to,
            card,
            by: offered.by,
            from_at: offered.when.at,
          })),
          ...take.map((card) => ({
            ...row,
            from: to,
            to: from,
            card,
            by: acceptedBy,
            to_at: offered.when.at,
          })),
        ];
      }),
};

export const promises = ({ challenge }: Cards): Dataset<Promotion> => ({
  file: "promises.csv",
  columns: {
    turn: "The turn slot in which the promise was made.",
    from: "The seat that made the promise.",
    to: "The seat that received it.",
    kind: "vote-up, leave-alone, join, vote-against, or words for one in free words.",
    outcome: "kept, broken or untested. One that is still open is untested, with no judged_turn.",
    against: "The third seat, in a promise to vote against one.",
    judged_turn: "The turn slot in which it got its outcome.",
    cause: `What decided it: answer (the promiser's vote, join, play or ${challenge.title}), round (a round passed in peace), receiver (their word), timeout, unable or game-over.`,
    made_by: "Who gave the promise, by making the offer or accepting it: person or bot.",
    by: "Who kept or broke it, or marked free words: person, bot, timeout or instructor. Empty when nobody had the chance.",
    judged_event: "How many of the game's events had happened by then, as in acts.csv.",
    secret: "1 when its outcome rested on an anonymous ballot, so that the receiver was not told.",
  },
  rows: (record) =>
    accountOf(record).promises.map(({ from, to, kind, terms, made, madeBy, judged }) => ({
      turn: made.turn,
      from,
      to,
      kind,
      outcome: judged?.outcome ?? "untested",
      against: terms.kind === "vote-against" ? terms.seat : null,
      judged_turn: judged?.when.turn ?? null,
      cause: judged?.cause ?? null,
      made_by: madeBy,
      by: judged?.by ?? null,
      judged_event: judged?.when.event ?? null,
      secret: judged?.secret ?? null,
      at: made.at,
    })),
});

export const points = ({ words }: Cards): Dataset<Promotion> => ({
  file: "points.csv",
  columns: {
    turn: "The turn slot whose card changed the count.",
    seat: "The seat that gained or lost.",
    track: `power (${words.power}) or status (${words.status}).`,
    change: "The points gained, or lost if negative.",
    source: "own (the seat's own card), votes, partner, dice or attacks.",
  },
  rows: (record) =>
    sourcedChanges(record)
      .filter(({ moved }) => moved !== 0)
      .map(({ turn, seat, track, moved, source, at }) => ({
        turn,
        seat,
        track,
        change: moved,
        source,
        at,
      })),
});

export const acts: Dataset<Promotion> = {
  file: "acts.csv",
  columns: {
    turn: "The turn slot in which the act came to light.",
    event: "How many of the game's events had happened by then.",
    from: "The seat that acted.",
    to: "The seat that it helped or harmed. A blocked attempt counts.",
    kind: "vote, join, attack, naming (of a partner), trade, challenge or shield.",
    effect: "help or harm.",
    secret: "1 for an anonymous ballot.",
    by: "Who chose: person, bot, timeout or instructor.",
  },
  rows: (record) =>
    accountOf(record)
      .interactions.filter(({ effect }) => effect !== "none")
      .map(({ when: { turn, event, at }, from, to, kind, effect, secret, by }) => ({
        ...{ turn, event, from, to, kind: kindOf(kind) },
        ...{ effect, secret, by, at },
      })),
};
