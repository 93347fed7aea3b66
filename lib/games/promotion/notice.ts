// What one viewer may know of an event, built field by field. Null means that they never learn
// that it happened.

import { isPrivy, type Seat, type Viewer } from "@/lib/engine/seat";
import type { Card } from "./deck";
import type { Disclosure, Ending, Event, Offer, OfferEnd } from "./events";
import type { Pledge, Terms, Verdict } from "./promises";
import type { Remark } from "./wording/remarks";
import { currentPlay, currentQuestion, playerAt, type Play, type State } from "./state";
import {
  changeView,
  judgedTerms,
  knowsOutcome,
  tallyView,
  type ChangeView,
  type Tally,
} from "./view";
import { isWindow } from "./rules/question";

/** Which play a notice is about. */
export type About = Pick<Play, "actor" | "card" | "target" | "partner">;

export type Notice =
  | { type: "started"; first: Seat }
  | { type: "skipped"; seat: Seat }
  | { type: "drew"; seat: Seat; card: Card }
  | { type: "discarded"; seat: Seat; card: Card }
  | { type: "passed"; seat: Seat; timedOut?: true }
  | { type: "timed-out"; seats: Seat[] }
  | { type: "held" }
  | { type: "played"; play: About }
  | { type: "challenged"; play: About; seat: Seat; reinstates: boolean }
  | { type: "disclosed"; disclosures: Disclosure[]; forfeits: Seat[] }
  | { type: "voted"; play: About; hadVoters: boolean; tally: Tally }
  | { type: "rolled"; play: About; roll: number; targetRoll: number | null }
  | { type: "joins-offered"; play: About; seats: Seat[] }
  | { type: "joined"; play: About; seat: Seat; cards: Card[] }
  | { type: "partner-declined"; play: About; seat: Seat }
  | { type: "countered"; play: About; seat: Seat }
  | { type: "handed-over"; from: Seat; to: Seat; card: Card | null }
  | { type: "changed"; play: About; changes: ChangeView[] }
  | { type: "excluded"; seat: Seat }
  | { type: "offered"; turn: number; offer: Offer }
  | { type: "offer-ended"; offer: Offer; end: OfferEnd | "countered"; remark?: Remark }
  | {
      type: "traded";
      turn: number;
      from: Seat;
      to: Seat;
      gave: number;
      took: number;
      cards: Pick<Offer, "give" | "take"> | null;
    }
  /** `terms` are null for those who may not know them. */
  | { type: "promised"; from: Seat; to: Seat; terms: Terms | null }
  | {
      type: "promise-judged";
      from: Seat;
      to: Seat;
      terms: Terms | null;
      verdict: Verdict;
      secret: boolean;
    }
  | { type: "hid"; seat: Seat; hidden: boolean }
  | { type: "showed"; seat: Seat; to: Seat | null; cards: Card[] }
  | { type: "lobbied"; seat: Seat }
  | { type: "remarked"; seat: Seat; to: Seat; remark: Remark; aside: boolean }
  | { type: "last-round" }
  | { type: "ended"; ending: Ending; winners: Seat[] };

function about(state: State): About {
  const { actor, card, target, partner } = currentPlay(state);
  return { actor, card, target, partner };
}

function judged(promise: Pledge, verdict: Verdict, secret: boolean, viewer: Viewer): Notice {
  const { from, to } = promise;
  return { type: "promise-judged", from, to, terms: judgedTerms(promise, viewer), verdict, secret };
}

export function notice(event: Event, state: State, viewer: Viewer): Notice | null {
  switch (event.type) {
    case "game-started":
      return { type: "started", first: event.first };
    case "turn-began":
      return event.skipped ? { type: "skipped", seat: event.seat } : null;
    case "card-drawn":
      return viewer === event.seat ? { type: "drew", seat: event.seat, card: event.card } : null;
    case "card-discarded":
      return { type: "discarded", seat: event.seat, card: event.card };
    case "turn-passed":
      return { type: "passed", seat: event.seat, ...(event.timedOut && { timedOut: true }) };
    case "question-timed-out":
      return isWindow(currentQuestion(state).kind)
        ? null
        : { type: "timed-out", seats: event.seats };
    case "window-held":
      return { type: "held" };
    case "last-round-called":
      return { type: "last-round" };
    case "game-ended":
      return { type: "ended", ending: event.ending, winners: event.winners };

    case "card-played":
      return { type: "played", play: about(state) };
    case "play-challenged": {
      const reinstates = currentPlay(state).challengers.length > 1;
      return { type: "challenged", play: about(state), seat: event.seat, reinstates };
    }
    case "counts-disclosed":
      return { type: "disclosed", disclosures: event.disclosures, forfeits: event.forfeits };
    case "ballots-shown": {
      const tally = tallyView(state, event.ballots, viewer);
      return { type: "voted", play: about(state), hadVoters: event.voters.length > 0, tally };
    }
    case "dice-rolled":
      return { type: "rolled", play: about(state), roll: event.roll, targetRoll: event.targetRoll };
    case "joins-offered": {
      const seats = event.offers.map(({ seat }) => seat);
      return { type: "joins-offered", play: about(state), seats };
    }
    case "play-joined":
      return { type: "joined", play: about(state), seat: event.seat, cards: event.cards };
    case "partner-declined":
      return { type: "partner-declined", play: about(state), seat: event.seat };
    case "play-countered":
      return { type: "countered", play: about(state), seat: event.seat };
    case "card-handed-over": {
      const { from, to, card } = event;
      return { type: "handed-over", from, to, card: isPrivy(viewer, from, to) ? card : null };
    }
    case "counts-changed": {
      const changes = event.changes.map((change) =>
        changeView(change, playerAt(state, change.seat).hidden, viewer),
      );
      return { type: "changed", play: about(state), changes };
    }
    case "seat-excluded":
      return { type: "excluded", seat: event.seat };

    case "offer-made":
      return isPrivy(viewer, event.offer.from, event.offer.to)
        ? { type: "offered", turn: state.turn, offer: event.offer }
        : null;
    case "offer-ended": {
      const { offer, end, remark } = event;
      if (!isPrivy(viewer, offer.from, offer.to)) return null;
      const countered = end === "declined" && isCountered(state, offer);
      return {
        type: "offer-ended",
        offer,
        end: countered ? "countered" : end,
        ...(remark && { remark }),
      };
    }
    case "trade-made": {
      const { from, to, give, take } = event.offer;
      if (give.length + take.length === 0) return null;
      const cards = state.options.openTrades || isPrivy(viewer, from, to) ? { give, take } : null;
      return {
        type: "traded",
        turn: state.turn,
        from,
        to,
        gave: give.length,
        took: take.length,
        cards,
      };
    }
    case "promise-made": {
      const { from, to, terms } = event.promise;
      return { type: "promised", from, to, terms: isPrivy(viewer, from, to) ? terms : null };
    }
    case "promise-judged": {
      const { promise, verdict, secret } = event;
      return knowsOutcome(viewer, { promise, outcome: verdict.outcome, secret })
        ? judged(promise, verdict, secret, viewer)
        : null;
    }
    case "promise-revealed": {
      const verdict: Verdict = { outcome: event.kept ? "kept" : "broken", cause: "answer" };
      return isPrivy(viewer, event.promise.from)
        ? null
        : judged(event.promise, verdict, false, viewer);
    }
    case "counts-hidden":
      return { type: "hid", seat: event.seat, hidden: event.hidden };
    case "cards-shown":
      return event.to === null || isPrivy(viewer, event.seat, event.to)
        ? { type: "showed", seat: event.seat, to: event.to, cards: event.cards }
        : null;
    case "vote-lobbied":
      return { type: "lobbied", seat: event.seat };
    case "remark-made": {
      const { seat, to, remark, aside } = event;
      return !aside || isPrivy(viewer, seat, to)
        ? { type: "remarked", seat, to, remark, aside }
        : null;
    }

    case "deck-reshuffled":
    case "turn-ended":
    case "question-asked":
    case "question-answered":
    case "window-narrowed":
    case "pass-taken-back":
    case "question-closed":
    case "play-settled":
    case "standing-pass-set":
      return null;
  }
}

/** Whether its receiver has since made an offer in return, which is still open. */
function isCountered({ offers }: State, { id, from, to }: Offer): boolean {
  return offers
    .slice(offers.findIndex(({ offer }) => offer.id === id))
    .some(({ offer, open }) => open && offer.from === to && offer.to === from);
}
