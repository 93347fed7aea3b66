// A table of Office Gossip for rule tests, at which the gossip is whoever the test says.

import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { deckFor, type Card } from "@/lib/games/office-gossip/cards";
import { officeGossip } from "@/lib/games/office-gossip/game";
import type { Options } from "@/lib/games/office-gossip/options";
import { playerAt } from "@/lib/games/office-gossip/state";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { TestTable } from "../table";

export const GOSSIP = 1;

export class GossipTable extends TestTable<OfficeGossip> {
  /** Dealt, with the first round about to be whispered. */
  constructor(seatCount = 5, options: Partial<Options> = {}) {
    super(officeGossip, seatCount, options);
    const hands = seatsUpTo(seatCount).map((seat) =>
      deckFor(seat === GOSSIP ? "gossip" : "manager", seatCount),
    );
    this.given({ type: "roles-dealt", gossip: GOSSIP, hands }).timeOut();
  }

  /** Every seat that is not named plays its first card: No Comment, while it has one. */
  whisper(cards: Record<Seat, Card> = {}): this {
    for (const seat of this.awaited("whisper")) {
      const card = cards[seat] ?? playerAt(this.state, seat).hand[0]!;
      this.answer(seat, { type: "whisper", card });
    }
    return this;
  }

  point(at: Seat | null, ...seats: Seat[]): this {
    for (const seat of seats) this.answer(seat, { type: "point", at });
    return this;
  }

  /** A whole round, up to whatever follows its verdict. */
  round(scapegoat: Seat, cards: Record<Seat, Card> = {}): this {
    this.whisper(cards).point(scapegoat, ...this.awaited("point"));
    while (["point", "reveal", "verdict"].includes(this.state.phase)) this.timeOut();
    return this;
  }

  lock() {
    return this.game.timers(this.state, "standard").find(({ id }) => id.startsWith("lock"));
  }
}
