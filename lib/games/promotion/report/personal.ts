import { highestBy } from "@/lib/engine/highest";
import {
  againstTable,
  habit,
  type Habit,
  type OwnPromise,
  type PlayerReport,
  type Sitting,
  type ObjectiveMeasures,
} from "@/lib/engine/report/player-report";
import { counted, listOf, who, type Phrase } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { namedAt } from "@/lib/engine/report/named-at";
import { TRACKS, type Family, type Words } from "../card";
import { ALL_CARDS } from "../deck";
import { termsPhrase } from "../wording/promises";
import { allSeats, playerAt } from "../state";
import { accountOf, type Slot, type Table } from "./account";
import type { RecordedPromise } from "./recorded-promise";
import type { Cards } from "../scenario";

const FAMILIES: [Family, string][] = [
  ["force", "Force"],
  ["partnership", "Partnership"],
  ["approval", "Seeking approval"],
  ["advancement", "Self-advancement"],
  ["chance", "Chance"],
];

export function objectiveMeasures({ state: { players, cards } }: Table): ObjectiveMeasures {
  const { words } = cards;
  return {
    influence: { name: words.power, column: "power", values: players.map(({ power }) => power) },
    respect: { name: words.status, column: "status", values: players.map(({ status }) => status) },
  };
}

function cardHabits(slots: Slot[], seat: Seat, cards: Cards): Habit[] {
  return FAMILIES.map(([family, label]) =>
    habit(
      label,
      seat,
      slots.filter(({ hand }) => hand.some((card) => cards[card].family === family)),
      ({ play }) => typeof play !== "string" && cards[play.card].family === family,
    ),
  );
}

function cardsOfEachKind(cards: Cards): string {
  return FAMILIES.flatMap(([family, label]) => {
    const own = ALL_CARDS.filter((card) => cards[card].family === family && cards[card].copies > 0);
    return own.length === 0 ? [] : `${label}: ${own.map((card) => cards[card].title).join(", ")}.`;
  }).join(" ");
}

function styleOf(habits: Habit[], cards: Cards): string {
  const kinds = highestBy(habits, ({ own }) => own.count).map(({ label }) => label.toLowerCase());
  const lead = habits.every(({ own }) => own.count === 0)
    ? "You played no card on a turn of your own."
    : `You turned most to ${listOf(kinds)}.`;
  return `${lead} Each kind of card is counted out of the turns on which one was held. ${cardsOfEachKind(cards)}`;
}

/** A promise that a bot or a successor went on to keep or break is not the reader's doing. */
function outcomeOf({ judged }: RecordedPromise, { held }: Sitting): string {
  if (!judged || judged.outcome === "untested") return "Untested";
  const byReceiver = judged.cause === "receiver";
  if (byReceiver ? !held(judged.when.event) : judged.by !== "person") return "Settled without you";
  if (judged.outcome === "kept") return "Kept";
  return byReceiver ? "Called broken" : "Broken";
}

/** Words that were typed to whoever had the seat before were not said to the reader. */
function promisePhrase(promise: RecordedPromise, { held }: Sitting, cards: Cards): Phrase {
  const { to, terms, offered } = promise;
  return terms.kind === "words" && !held(offered)
    ? `You made ${who(to)} a promise, in words that were typed before you had the seat.`
    : `You promised ${who(to)} ${termsPhrase(terms, to, cards)}.`;
}

function promisesFor(record: Table, sitting: Sitting): NonNullable<PlayerReport["promises"]> {
  const { cards } = record.state;
  const all = accountOf(record).promises;
  const given = all
    .filter(({ from, madeBy }) => from === sitting.seat && madeBy === "person")
    .map((each): OwnPromise => ({
      turn: each.made.turn,
      text: namedAt(record, promisePhrase(each, sitting, cards), each.made.event, each.agreed),
      outcome: outcomeOf(each, sitting),
    }));
  const received = all.filter(
    ({ to, agreed }) => to === sitting.seat && sitting.held(agreed[to] ?? 0),
  );
  // A table that was stopped has not been told what its anonymous ballots did.
  const told = received.flatMap(({ judged }) =>
    judged && (!judged.secret || record.state.outcome) ? [judged.outcome] : [],
  );
  const count = (outcome: string): number => told.filter((each) => each === outcome).length;
  const made = given.length === 0 ? "no promises" : counted(given.length, "promise");
  const others =
    received.length === 0
      ? "None was made to you."
      : `Others made you ${received.length}: ${count("kept")} kept and ${count("broken")} broken.`;
  return { summary: `You made ${made}. ${others}`, given };
}

function balancePrompt(power: number, status: number, words: Words): string {
  if (power > status)
    return `Your seat ended with more ${words.power} than ${words.status}. What could you not get by taking it?`;
  if (status > power)
    return `Your seat ended with more ${words.status} than ${words.power}. What kept you from turning respect into control?`;
  return `Your seat ended with as much ${words.power} as ${words.status}. Which was harder to come by, and why?`;
}

export function playerReport(record: Table, sitting: Sitting): PlayerReport {
  const { seat } = sitting;
  const { slots, standings } = accountOf(record);
  const { power, status } = playerAt(record.state, seat);
  const { words } = record.state.cards;
  const habits = cardHabits(slots, seat, record.state.cards);
  const promises = promisesFor(record, sitting);
  return {
    standing: `Your seat ended with ${power} ${words.power} and ${status} ${words.status}.`,
    panels: TRACKS.map((track) => ({
      ...againstTable(
        words[track],
        seat,
        allSeats(record.state).map((each) =>
          standings.map(({ players }) => atSeat(players, each)[track]),
        ),
      ),
      goal: { value: record.options.goal, label: "Goal" },
    })),
    style: styleOf(habits, record.state.cards),
    habits,
    promises,
    prompts: [
      balancePrompt(power, status, words),
      "Which card did you hold and never play? What held you back?",
      promises.given.some(({ outcome }) => outcome === "Broken")
        ? "You broke a promise. What did that gain you, and what did it cost?"
        : "Whose word did you rely on, and what made it believable?",
    ],
  };
}
