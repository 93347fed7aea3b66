import type { Transition } from "@/lib/engine/report/account";
import { who, whose } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Moment } from "@/lib/engine/report/relationships";
import type { EventOf } from "../events";
import { judgedLine } from "../wording/promises";
import { progress } from "../standing";
import { playerAt, type Play, type State } from "../state";
import type { Promotion } from "../types";
import { judgedTerms } from "../view";
import { playOf } from "../wording/wording";
import type { Causes } from "./causes";
import type { Cards } from "../scenario";

/** Two voters agree by chance too often to call it unanimous. */
const FEWEST_FOR_UNANIMITY = 3;

export interface RecordedMoment extends Moment {
  /** For the seat whose card it was, the event that played it. */
  acted?: Record<Seat, number>;
}

type Found = Omit<Moment, "when">;

/** Each with a key, since a repeat is no news. A secret one must not silence a later open one. */
export function momentsIn(
  transition: Transition<Promotion>,
  causes: Causes,
): [string, RecordedMoment][] {
  const { when, after } = transition;
  return foundIn(transition).map(([about, moment]) => {
    const actor = after.play?.actor;
    const played = actor && causes.turns.get(actor)?.when.event;
    const acted = played && moment.kind !== "broken-promise" && { acted: { [actor]: played } };
    return [`${moment.kind} ${about} ${moment.secret}`, { ...moment, when, ...acted }];
  });
}

function foundIn({ event, before, after }: Transition<Promotion>): [about: string, Found][] {
  if (event.type === "promise-judged" && event.verdict.outcome === "broken")
    return [[`promise ${event.promise.id}`, brokenPromise(event, after)]];
  const { cards, play, options } = after;
  if (!play) return [];
  if (event.type === "seat-excluded")
    return [[`seat ${event.seat}`, exclusion(event.seat, play, cards)]];
  if (event.type === "ballots-shown") {
    const { length } = event.ballots;
    return length >= FEWEST_FOR_UNANIMITY && event.ballots.every(({ vote }) => vote === "down")
      ? [["the table", unanimousDown(play, length, cards)]]
      : [];
  }
  if (event.type !== "counts-changed") return [];
  return event.changes.flatMap(({ seat }): [string, Found][] => {
    const steps = (state: State): number => progress(playerAt(state, seat), options.goal);
    // Nobody can be ahead of a seat that is one step short, so it does not matter if others hide
    // their counts.
    const stopped = steps(before) === 2 * options.goal - 1 && steps(after) < steps(before);
    return stopped && isOthersDoing(play, seat, cards)
      ? [["the table", pulledDown(seat, play, playerAt(after, seat).hidden, cards)]]
      : [];
  });
}

/** A loss to another's card or to a vote, and not to a die or the price of one's own card. */
function isOthersDoing({ actor: seat, card }: Play, loser: Seat, cards: Cards): boolean {
  return seat !== loser || cards[card].family === "approval";
}

function pulledDown(seat: Seat, play: Play, secret: boolean, cards: Cards): Found {
  const cause = play.actor === seat ? `the vote on ${cards[play.card].title}` : playOf(play, cards);
  return {
    kind: "leader-pulled-down",
    title: "Leader pulled down",
    text: `${who(seat)} stood one point short of the goal, and lost ground to ${cause}.`,
    secret,
  };
}

function unanimousDown(play: Play, votes: number, cards: Cards): Found {
  return {
    kind: "unanimous-down",
    title: "Unanimous Down vote",
    text: `All ${votes} votes on ${playOf(play, cards)} were Down.`,
    secret: false,
  };
}

function exclusion(seat: Seat, play: Play, cards: Cards): Found {
  const owner = play.actor === seat ? "playing" : whose(play.actor);
  return {
    kind: "exclusion",
    title: "Exclusion",
    text: `${who(seat)} had to sit out a round after ${owner} ${cards[play.card].title}.`,
    secret: false,
  };
}

function brokenPromise(
  { promise, verdict, secret }: EventOf<"promise-judged">,
  state: State,
): Found {
  const { from, to } = promise;
  const terms = judgedTerms(promise, "public");
  const told = { type: "promise-judged", from, to, terms, verdict, secret: false } as const;
  const { text } = judgedLine(told, state.cards);
  return { kind: "broken-promise", title: "Broken promise", text, secret };
}
