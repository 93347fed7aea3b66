// What one viewer may know of an event, built field by field. A seat's history stays on its screen
// where a neighbour can read it, so it never holds even that seat's own role or cards.

import type { Seat, Viewer } from "@/lib/engine/seat";
import type { Card } from "./cards";
import type { Event, Gift, Outcome, PickedBy, Verdict } from "./events";
import type { Job } from "./jobs";
import { pointingAt } from "./pointers";
import { currentRound, type State } from "./state";

export type Notice =
  | { type: "dealt"; gossip: Seat | null }
  | { type: "round-began"; round: number }
  | { type: "timed-out"; seats: Seat[] }
  | { type: "whispered"; seat: Seat; card: Card }
  | { type: "pointing-opened" }
  | { type: "pointed"; round: number; seat: Seat; at: Seat | null }
  | { type: "picked"; seat: Seat; how: PickedBy; backers: Seat[]; voters: number }
  | { type: "pile-shown" }
  | { type: "judged"; seat: Seat; verdict: Verdict; points: number }
  | { type: "job-taken"; seat: Seat; job: Job }
  | { type: "tied"; tied: Seat[] }
  | { type: "gave"; gift: Gift }
  | { type: "last-round" }
  | { type: "ended"; outcome: Outcome };

export function notice(event: Event, state: State, viewer: Viewer): Notice | null {
  switch (event.type) {
    case "roles-dealt":
      return { type: "dealt", gossip: viewer === "instructor" ? event.gossip : null };
    case "round-began":
      return { type: "round-began", round: state.rounds.length };
    case "whispers-timed-out":
      return { type: "timed-out", seats: event.seats };
    case "card-whispered":
      return viewer === "instructor"
        ? { type: "whispered", seat: event.seat, card: event.card }
        : null;
    case "pointing-opened":
      return { type: "pointing-opened" };
    case "seat-pointed":
      return { type: "pointed", round: state.rounds.length, seat: event.seat, at: event.at };
    case "scapegoat-picked": {
      const { seat, how } = event;
      const { pointers, whisperers } = currentRound(state);
      const backers = pointingAt(pointers, seat);
      return { type: "picked", seat, how, backers, voters: whisperers.length };
    }
    case "pile-shown":
      // The cards are still turning on screen. The verdict tells what they were.
      return { type: "pile-shown" };
    case "verdict-given":
      return { type: "judged", seat: event.seat, verdict: event.verdict, points: event.points };
    case "job-taken":
      return { type: "job-taken", seat: event.seat, job: event.job };
    case "tie-declared":
      return { type: "tied", tied: event.tied };
    case "gift-made":
      return { type: "gave", gift: event.gift };
    case "last-round-called":
      return { type: "last-round" };
    case "game-ended":
      return { type: "ended", outcome: event.outcome };
    case "seat-readied":
    case "majority-changed":
    case "jobs-offered":
      return null;
  }
}
