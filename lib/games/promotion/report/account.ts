// The one account of a game of Promotion, which every chart, finding, file and report reads.

import { accounting, type AccountFold, type Transition } from "@/lib/engine/report/account";
import { isOver, type TableRecord } from "@/lib/engine/report/report";
import { atSeat, type By, type Seat } from "@/lib/engine/seat";
import type { Interaction, When } from "@/lib/engine/report/relationships";
import type { Card } from "../deck";
import type { Ballot, EventOf } from "../events";
import { evolve } from "../evolve";
import { paperAccount } from "../paper/report/account";
import type { Counts } from "../standing";
import { currentPlay, initialState, playerAt } from "../state";
import type { Play, Player, State } from "../state";
import type { Promotion } from "../types";
import { Causes, type Cause } from "./causes";
import { interactionsIn } from "./interactions";
import { momentsIn, type RecordedMoment } from "./moments";
import { judgementOf, promiseMade, type RecordedPromise } from "./recorded-promise";

export type Table = TableRecord<Promotion>;

export interface Standing {
  /** 0 for the deal. */
  turn: number;
  players: Player[];
  /** How many events had happened when the counts last changed. */
  event: number;
  at: number | null;
}

export interface Slot {
  turn: number;
  seat: Seat;
  /** `unrecorded` is a turn at a paper table whose card is not known. */
  play: Play | "pass" | "skipped" | "unrecorded";
  /** Who played or passed. Null in a skipped slot, where nobody chose anything. */
  by: By | null;
  /** What the seat held as it chose. */
  hand: Card[];
  /** The game was left with the card still open to a Challenge. */
  challengeable: boolean;
  /** When someone joined the card, if anyone did. */
  joinedAt?: number | null;
  event: number;
  at: number | null;
}

export interface Trade {
  made: EventOf<"trade-made">;
  offered: Cause;
  acceptedBy: By;
  when: When;
}

export interface Vote {
  play: Pick<Play, "actor" | "card">;
  /** The event that played the card. */
  played: number;
  voters: Seat[];
  ballots: (Ballot & Cause)[];
  when: When;
}

/** Each list is oldest first. This is the whole truth: it holds secrets. */
export interface Account {
  /** Those that have ended, and the one in hand once its card has been played. */
  slots: Slot[];
  /** At the deal, then after each slot. The last has the counts that the players last saw. */
  standings: Standing[];
  trades: Trade[];
  /** Those whose ballots have been shown. */
  votes: Vote[];
  promises: RecordedPromise[];
  interactions: Interaction[];
  moments: RecordedMoment[];
}

/** No count can change in a turn before its card is played, so until then it is left out. */
export const turnsPlayed = ({ play, turnsEnded }: State): number =>
  Math.max(turnsEnded, play?.turn ?? 0);

class Fold implements AccountFold<Promotion, Account> {
  private readonly slots: Slot[] = [];
  private readonly standings: Standing[] = [];
  private readonly trades: Trade[] = [];
  private readonly votes: Vote[] = [];
  private readonly promises: RecordedPromise[] = [];
  private readonly interactions: Interaction[] = [];
  private readonly moments = new Map<string, RecordedMoment>();
  private readonly causes = new Causes();
  private choice: Pick<Slot, "by" | "hand" | "event" | "at" | "joinedAt"> | null = null;
  private lastChange = 0;
  private latest: When = { event: 0, turn: 0, at: null };

  add(transition: Transition<Promotion>): void {
    const { event, by, when, before, after } = transition;
    const { causes } = this;
    this.latest = when;
    causes.note(transition);
    this.interactions.push(...interactionsIn(transition, causes));
    for (const [key, moment] of momentsIn(transition, causes))
      if (!this.moments.has(key)) this.moments.set(key, moment);

    switch (event.type) {
      case "game-started":
        this.lastChange = when.event;
        this.standings.push(this.standing(after));
        break;
      case "card-played":
      case "turn-passed":
        this.choice = { by, hand: playerAt(before, event.seat).hand, ...when };
        break;
      case "play-joined":
        if (this.choice) this.choice.joinedAt = (causes.joins.get(event.seat) ?? when).at;
        break;
      case "counts-changed":
        this.lastChange = when.event;
        break;
      case "turn-ended":
        this.slots.push(this.slot(after));
        this.standings.push(this.standing(after));
        this.choice = null;
        break;
      case "trade-made": {
        const offered = causes.offers.get(event.offer.id) ?? { by, when };
        this.trades.push({ made: event, offered, acceptedBy: by, when });
        break;
      }
      case "ballots-shown": {
        const { actor, card } = currentPlay(after);
        const ballots = event.ballots.map((ballot) => ({
          ...ballot,
          ...(causes.answers.get(ballot.seat) ?? { by, when }),
        }));
        const played = causes.turns.get(actor)?.when.event ?? when.event;
        this.votes.push({ play: { actor, card }, played, voters: event.voters, ballots, when });
        break;
      }
      case "promise-made":
        this.promises.push(promiseMade(event, transition, causes));
        break;
      case "promise-judged": {
        const promise = this.promises[event.promise.id - 1];
        if (!promise) throw new Error("A promise was judged that was never made.");
        const judged = judgementOf(event, transition, causes);
        this.promises[event.promise.id - 1] = { ...promise, judged };
        break;
      }
    }
  }

  read(state: State): Account {
    const inHand = turnsPlayed(state) > state.turnsEnded;
    return {
      slots: [...this.slots, ...(inHand ? [this.slot(state)] : [])],
      standings: [...this.standings, ...(inHand ? [this.standing(state)] : [])],
      trades: [...this.trades],
      votes: [...this.votes],
      promises: [...this.promises],
      interactions: [...this.interactions],
      moments: [...this.moments.values()],
    };
  }

  private slot({ turn, active: seat, play, question }: State): Slot {
    const { choice, latest } = this;
    const challengeable = question?.kind === "challenge";
    return choice
      ? { ...choice, turn, seat, challengeable, play: play?.turn === turn ? play : "pass" }
      : { ...latest, turn, seat, challengeable, play: "skipped", by: null, hand: [] };
  }

  private standing({ turn, players }: State): Standing {
    return { turn, players, event: this.lastChange, at: this.latest.at };
  }
}

const screenAccount = accounting<Promotion, Account>({
  initial: (seats, options, { cards }) => initialState(seats, options, cards),
  evolve,
  turn: ({ turn }) => turn,
  start: () => new Fold(),
});

export const accountOf = (record: Table): Account =>
  record.paper ? paperAccount(record) : screenAccount(record);

/** A seat's counts at each standing. Until the game is over, null where it was hiding them. */
export function shownCounts(record: Table, seat: Seat): (Counts | null)[] {
  return accountOf(record).standings.map(({ players }) => {
    const player = atSeat(players, seat);
    return player.hidden && !isOver(record) ? null : player;
  });
}
