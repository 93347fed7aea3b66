// The one account of a game of Office Gossip, which every chart, finding, file and report reads.

import { accounting, type AccountFold, type Transition } from "@/lib/engine/report/account";
import { who, type Phrase } from "@/lib/engine/phrase";
import { isOver, type TableRecord } from "@/lib/engine/report/report";
import type { By, Seat } from "@/lib/engine/seat";
import { namedAt, namedOver } from "@/lib/engine/report/named-at";
import type { When } from "@/lib/engine/report/relationships";
import type { Card } from "../cards";
import type { Gift } from "../events";
import { evolve } from "../evolve";
import { initialState, type Round, type State, type Whisper } from "../state";
import type { OfficeGossip } from "../types";

export type Table = TableRecord<OfficeGossip>;

interface Stamp {
  by: By;
  when: When;
}

/** A hand raised, moved or lowered. */
export interface Move extends Stamp {
  seat: Seat;
  at: Seat | null;
}

/** A round, as far as the table saw it. The last may have been cut short. */
export interface Played extends Round {
  /** Empty until the pile is shown, so that nothing breaks a seal. */
  whispers: (Whisper & Stamp)[];
  moves: Move[];
  pickedAt: When | null;
  judgedAt: When | null;
}

export interface Picked extends Played {
  scapegoat: NonNullable<Round["scapegoat"]>;
  pile: Card[];
  pickedAt: When;
}

export interface Account {
  rounds: Played[];
  /** Those of the rounds that came to a scapegoat. */
  picks: Picked[];
  /** Every round with a whisper, sealed or not. Read it through `whisperedRounds`. */
  unsealed: Played[];
  /** The points that demoted players gave, to break a tie. */
  gifts: (Gift & Stamp)[];
}

type Notes = Pick<Played, "whispers" | "moves" | "pickedAt" | "judgedAt">;

const NO_NOTES: Notes = { whispers: [], moves: [], pickedAt: null, judgedAt: null };

/** A round shows nothing while it is whispered, so it counts from the opening of its pointing. */
export const roundsPlayed = ({ rounds, phase }: State): number =>
  rounds.length - (phase === "whisper" ? 1 : 0);

const isPicked = (round: Played): round is Picked =>
  round.scapegoat !== null && round.pile !== null && round.pickedAt !== null;

class Fold implements AccountFold<OfficeGossip, Account> {
  private readonly notes: Notes[] = [];
  private readonly gifts: Account["gifts"] = [];

  add({ event, by, when }: Transition<OfficeGossip>): void {
    const notes = this.notes[when.turn - 1] ?? NO_NOTES;
    const note = (change: Partial<Notes>): void => {
      this.notes[when.turn - 1] = { ...notes, ...change };
    };
    if (event.type === "card-whispered")
      note({ whispers: [...notes.whispers, { seat: event.seat, card: event.card, by, when }] });
    else if (event.type === "seat-pointed")
      note({ moves: [...notes.moves, { seat: event.seat, at: event.at, by, when }] });
    else if (event.type === "scapegoat-picked") note({ pickedAt: when });
    else if (event.type === "verdict-given") note({ judgedAt: when });
    else if (event.type === "gift-made") this.gifts.push({ ...event.gift, by, when });
  }

  read(state: State): Account {
    const all = state.rounds.map((round, at) => ({ ...round, ...(this.notes[at] ?? NO_NOTES) }));
    const rounds = all
      .slice(0, roundsPlayed(state))
      .map((round) => (round.pile ? round : { ...round, whispers: [] }));
    const unsealed = all.filter(({ whispers }) => whispers.length > 0);
    return { rounds, picks: rounds.filter(isPicked), unsealed, gifts: [...this.gifts] };
  }
}

export const accountOf = accounting<OfficeGossip, Account>({
  initial: initialState,
  evolve,
  turn: ({ rounds }) => rounds.length,
  start: () => new Fold(),
});

/** Once the game is over, these include a round that was stopped before its pile was shown. */
export const whisperedRounds = (record: Table): Played[] =>
  accountOf(record).unsealed.filter(({ pile }) => pile !== null || isOver(record));

export const wasSlandered = ({ whispers }: Played): boolean =>
  whispers.some(({ card }) => card === "slander");

/** The move that left a seat's hand where it ended the round. */
export const lastMoveOf = ({ moves }: Played, seat: Seat): Move | undefined =>
  moves.findLast((move) => move.seat === seat);

/** Whoever had the seat as the round's pointing closed. */
export const whoIn = (record: Table, { pickedAt }: Played, seat: Seat): Phrase =>
  namedAt(record, who(seat), pickedAt?.event ?? Infinity);

/** Whoever had the seat in all of these rounds, if that was one person. */
export function whoThrough(record: Table, rounds: Played[], seat: Seat): Phrase {
  const acts = rounds.flatMap(({ whispers, moves }) => [...whispers, ...moves]);
  const events = acts.flatMap((act) => (act.seat === seat ? act.when.event : []));
  return namedOver(record, seat, events);
}

/** The other seats that pointed at this one at any moment of the round. */
export function accusersOf({ moves }: Played, target: Seat): Seat[] {
  const accusers = moves.filter(({ seat, at }) => at === target && seat !== target);
  return [...new Set(accusers.map(({ seat }) => seat))];
}
