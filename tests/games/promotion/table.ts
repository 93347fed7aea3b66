// A Promotion table for rule tests. Counts are written as on the board: "3/2 0/1* 2/2 2/2" gives
// each seat's Power/Status, with a star for a seat that sits out.

import type { Pace } from "@/lib/engine/pace";
import type { Timer } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import {
  PASS,
  type Choice,
  type OfferAct,
  type PlayChoice,
  type ProposedTerms,
  type Vote,
} from "@/lib/games/promotion/moves";
import type { Options } from "@/lib/games/promotion/options";
import { allSeats, isExcluded, playerAt } from "@/lib/games/promotion/state";
import type { Promotion } from "@/lib/games/promotion/types";
import { answerInput } from "../playthrough";
import { TestTable } from "../table";
import { promotion } from "./standard";

type Aim = Partial<Pick<PlayChoice, "target" | "partner" | "keepOpen">>;

export const EVEN = "2/2 2/2 2/2 2/2";

/** Seat 1 is to play, and has drawn. A seat left out of `hands` holds nothing. */
export function deal(
  hands: Record<Seat, Card[]>,
  board = EVEN,
  options: Partial<Options> = {},
): Table {
  const seats = board.split(" ");
  const table = new Table(promotion, seats.length, options).given(
    {
      type: "game-started",
      first: 1,
      hands: seats.map((_, index) => hands[index + 1] ?? []),
      counts: seats.map((seat) => ({ power: parseInt(seat), status: parseInt(seat.slice(2)) })),
    },
    { type: "turn-began", seat: 1, skipped: false },
    { type: "question-asked", kind: "turn", seats: [1] },
  );
  const players = table.state.players.map((player, index) =>
    seats[index]?.endsWith("*") ? { ...player, excludedThrough: seats.length } : player,
  );
  table.state = { ...table.state, players };
  return table;
}

export class Table extends TestTable<Promotion> {
  /** Names a card. The turn stays open unless told otherwise, so the next draw clouds nothing. */
  announce(card: Card, { target = null, partner = null, keepOpen = true }: Aim = {}): this {
    return this.answer(this.state.active, { type: "play", card, target, partner, keepOpen });
  }

  /** Names a card, which nobody challenges. */
  play(card: Card, aim?: Aim): this {
    this.announce(card, aim);
    return this.asking === "challenge" ? this.closeWindow() : this;
  }

  /** All who have yet to answer pass, and the window's shortest time runs out. */
  closeWindow(): this {
    return this.pass(...(this.state.question?.waiting ?? [])).timeOut();
  }

  /** The time runs out for those whom the play does not concern. */
  endQuietTime(): this {
    return this.send({ type: "expire", timer: `quiet-${this.state.question?.number}` });
  }

  pass(...seats: Seat[]): this {
    for (const seat of seats) this.answer(seat, PASS);
    return this;
  }

  /** The active seat passes, or stops trading, so many times. */
  endTurns(count = 1): this {
    for (let ended = 0; ended < count; ended++) this.pass(this.state.active);
    return this;
  }

  challenge(seat: Seat): this {
    return this.answer(seat, { type: "challenge" });
  }

  join(seat: Seat, ...cards: Card[]): this {
    return this.answer(seat, { type: "join", cards });
  }

  /** One ballot for each voter still awaited, in seat order, such as "up down up". */
  vote(ballots: string): this {
    const voters = this.awaited("vote");
    ballots.split(" ").forEach((vote, index) => {
      this.answer(voters[index] ?? 0, { type: "vote", vote: vote as Vote });
    });
    return this;
  }

  offer(from: Seat, to: Seat, give: Card[], take: Card[] = []): this {
    return this.act(from, { type: "offer", to, give, take });
  }

  /** A promise alone, offered and accepted. */
  promise(from: Seat, to: Seat, promise: ProposedTerms): this {
    return this.act(from, { type: "offer", to, give: [], take: [], promise }).accept(to);
  }

  propose(from: Seat, to: Seat, terms: Partial<OfferAct>): this {
    return this.act(from, { type: "offer", to, give: [], take: [], ...terms });
  }

  /** Answers the offer from that seat, where the table's question may be open too. */
  reply(seat: Seat, from: Seat, type: "accept" | "pass"): this {
    const offer = this.view(seat).offers.find((each) => each.from === from && each.to === seat);
    return this.send(answerInput(seat, offer?.id ?? "", { type }));
  }

  accept(seat: Seat): this {
    return this.answer(seat, { type: "accept" });
  }

  hide(...seats: Seat[]): this {
    for (const seat of seats) this.act(seat, { type: "hide", hidden: true });
    return this;
  }

  loadDice(...rolls: number[]): this {
    const int = (min: number, max: number): number => {
      const roll = rolls.shift();
      if (roll === undefined || min !== 1 || max !== 6) throw new Error("No such die was loaded.");
      return roll;
    };
    this.random = { ...this.random, int };
    return this;
  }

  get board(): string {
    return allSeats(this.state)
      .map((seat) => {
        const { power, status } = playerAt(this.state, seat);
        return `${power}/${status}${isExcluded(this.state, seat) ? "*" : ""}`;
      })
      .join(" ");
  }

  get asking(): string | undefined {
    return this.state.question?.kind;
  }

  get handSizes(): number[] {
    return this.state.players.map(({ hand }) => hand.length);
  }

  /** The seat that drew, for each card drawn so far. */
  get draws(): Seat[] {
    return this.events("card-drawn").map(({ seat }) => seat);
  }

  hand(seat: Seat): Card[] {
    return playerAt(this.state, seat).hand.toSorted();
  }

  choices(seat: Seat): Choice[] {
    return this.prompts(seat).flatMap(({ choices }) => choices);
  }

  timer(pace: Pace = "standard"): Timer | undefined {
    return promotion.timers(this.state, pace)[0];
  }
}

export const NOT_A_CHOICE = "That is not one of your choices now.";
export const NOT_ASKED = "That question is closed";
