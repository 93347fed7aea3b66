// A paper table's account is read from its sheet as it was left, so no slip that was mended shows.

import { who, whose } from "@/lib/engine/phrase";
import type { Interaction, When } from "@/lib/engine/report/relationships";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import { needsTarget } from "../../card";
import type { Card } from "../../deck";
import type { Account, Slot, Standing, Table } from "../../report/account";
import { KINDS } from "../../report/interactions";
import type { RecordedMoment } from "../../report/moments";
import type { Play } from "../../state";
import { cardOf, scoredTurns, startingScores, type Score, type ScoredTurn } from "../sheet";
import type { PaperState } from "../types";

const stateOf = (record: Table): PaperState => record.state as PaperState;

export const turnsAt = (record: Table): ScoredTurn[] =>
  scoredTurns(stateOf(record).sheet, record.options.exclusion);

export const whenOf = ({ events }: Table, { event, turn }: ScoredTurn): When => ({
  event,
  turn,
  at: events[event - 1]?.at ?? null,
});

/** Of the turns in which a card may have been played, how many have theirs. */
export function cardsKnown(records: Table[]): { known: number; of: number } {
  const played = records.flatMap(turnsAt).filter((turn) => turn.card === null || cardOf(turn));
  return { known: played.filter(cardOf).length, of: played.length };
}

const accounts = new WeakMap<PaperState, Account>();

export function paperAccount(record: Table): Account {
  const state = stateOf(record);
  const account = accounts.get(state) ?? read(record);
  accounts.set(state, account);
  return account;
}

function read(record: Table): Account {
  const { sheet, players } = stateOf(record);
  const turns = turnsAt(record);
  const standing = (when: When, scores: Score[]): Standing => ({
    ...when,
    players: players.map((player, index) => ({ ...player, ...atSeat(scores, index + 1) })),
  });
  const start = { event: 1, turn: 0, at: record.events[0]?.at ?? null };
  return {
    slots: turns.map((turn) => slotOf(record, turn)),
    standings: [
      standing(start, startingScores(sheet)),
      ...turns.map((turn) => standing(whenOf(record, turn), turn.after)),
    ],
    interactions: turns.flatMap((turn) => interactionsIn(record, turn)),
    moments: turns.flatMap((turn) => exclusionsIn(record, turn)),
    trades: [],
    votes: [],
    promises: [],
  };
}

function slotOf(record: Table, turn: ScoredTurn): Slot {
  const card = cardOf(turn);
  return {
    ...whenOf(record, turn),
    seat: turn.seat,
    play: card
      ? playOf(record, turn, card)
      : ((turn.card as "pass" | "skipped" | null) ?? "unrecorded"),
    by: turn.card === "skipped" ? null : "person",
    hand: [],
    challengeable: false,
  };
}

/** The one other seat whose counts a turn touched. */
function otherIn({ seat, changes }: ScoredTurn): Seat | null {
  const [other, another] = new Set(
    changes.map((each) => each.seat).filter((each) => each !== seat),
  );
  return other && !another ? other : null;
}

const lostIn = ({ changes }: ScoredTurn, seat: Seat): boolean =>
  changes.some((change) => change.seat === seat && change.amount < 0);

function playOf({ state: { cards } }: Table, turn: ScoredTurn, card: Card): Play {
  return {
    turn: turn.turn,
    actor: turn.seat,
    card,
    target: needsTarget(cards[card]) ? otherIn(turn) : null,
    countered: cards[card].effect.type === "counterable" && lostIn(turn, turn.seat),
    changes: turn.changes.map((change) => ({ ...change, veiled: false })),
    excluded: turn.excluded,
    settled: true,
    ...{ partner: null, joined: null, ballots: null, keepOpen: false, lobbied: false },
    ...{ challengers: [], disclosures: [], rolls: [], joinOffers: [] },
  };
}

/**
 * Only an attack costs another player points, so that needs no card to be known. Their gain is help
 * unless the player lost by it, as in a duel.
 */
function interactionsIn(record: Table, turn: ScoredTurn): Interaction[] {
  const { cards, players } = record.state;
  const [from, to, card] = [turn.seat, otherIn(turn), cardOf(turn)];
  if (to === null) return [];
  const harms = lostIn(turn, to) || (card !== null && cards[card].family === "force");
  if (!harms && card === null && lostIn(turn, from)) return [];
  const unnamed = harms ? `attacked ${who(to)}` : `helped ${who(to)} to a point`;
  const did = card ? `played ${cards[card].title} ${harms ? "on" : "with"} ${who(to)}` : unnamed;
  return [
    {
      kind: harms ? KINDS.attack : KINDS.naming,
      effect: harms ? "harm" : "help",
      ...{ from, to, by: "person", secret: false },
      among: seatsUpTo(players.length).filter((seat) => seat !== from),
      text: `${who(from)} ${did}`,
      when: whenOf(record, turn),
      round: Math.ceil(turn.turn / players.length),
    },
  ];
}

function exclusionsIn(record: Table, turn: ScoredTurn): RecordedMoment[] {
  return turn.excluded.map((seat) => ({
    kind: "exclusion",
    title: "Exclusion",
    text: `${who(seat)} had to sit out a round after ${seat === turn.seat ? "their own" : whose(turn.seat)} turn.`,
    when: whenOf(record, turn),
    secret: false,
  }));
}
