import { isDeepStrictEqual } from "node:util";
import type { Line } from "../phrase";
import { atSeat, seatsUpTo, type Seat, type Viewer } from "../seat";
import type { Alliance, When } from "../report/relationships";
import type { AllianceEvent } from "./events";
import { evolveAlliances, isFormed, NO_ALLIANCES, type AllianceState, type Pact } from "./state";
import { viewAlliances, wordAllianceEvent, type AllianceView } from "./view";

/** A table's alliances, folded from their events: as they stand, and as they have been. */
export class Alliances {
  state: AllianceState = NO_ALLIANCES;
  /** One list per seat, of those with whom it shares an alliance. */
  allies: Seat[][];
  private views: AllianceView[][];
  private readonly formed = new Map<string, Alliance>();

  constructor(seatCount: number) {
    this.views = seatsUpTo(seatCount).map(() => []);
    this.allies = seatsUpTo(seatCount).map(() => []);
  }

  /** A seat is given the very same list until something changes that it can see. */
  view(viewer: Viewer): AllianceView[] {
    return typeof viewer === "number"
      ? atSeat(this.views, viewer)
      : viewAlliances(this.state.pacts, viewer);
  }

  /** Every alliance that has been formed, oldest first. */
  record(): Alliance[] {
    return structuredClone([...this.formed.values()]);
  }

  /** What a viewer is told of an event that is about to be applied. */
  word(event: AllianceEvent, viewer: Viewer): Line | null {
    const pact = this.pactOf(event);
    return pact ? wordAllianceEvent(event, pact, viewer) : null;
  }

  apply(event: AllianceEvent, when: When): void {
    const pact = this.pactOf(event);
    if (pact) this.note(event, pact, when);
    this.state = evolveAlliances(this.state, event);
    this.views = this.views.map((earlier, index) => {
      const view = viewAlliances(this.state.pacts, index + 1);
      return isDeepStrictEqual(view, earlier) ? earlier : view;
    });
    const seats = seatsUpTo(this.views.length);
    this.allies = seats.map((seat) => {
      const own = this.state.pacts.filter(({ members }) => members.includes(seat));
      return seats.filter((each) => each !== seat && own.some((it) => it.members.includes(each)));
    });
  }

  private pactOf({ alliance }: AllianceEvent): Pact | undefined {
    return this.state.pacts.find(({ id }) => id === alliance);
  }

  private note(event: AllianceEvent, pact: Pact, when: When): void {
    const { id, name, secret, members } = pact;
    const memberships = this.formed.get(id)?.memberships ?? [];
    if (event.type === "alliance/joined") {
      const joiners = isFormed(pact) ? [event.seat] : [...members, event.seat];
      memberships.push(...joiners.map((seat) => ({ seat, joined: when, left: null })));
      this.formed.set(id, { id, name, secret, memberships });
    }
    if (event.type === "alliance/left") {
      for (const membership of memberships)
        if (membership.seat === event.seat || members.length === 2) membership.left ??= when;
    }
  }
}
