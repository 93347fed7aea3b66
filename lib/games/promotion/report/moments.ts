// Promotion's own moments worth teaching from.

import { who, whose } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Moment } from "@/lib/engine/ties";
import { CARDS } from "../deck";
import type { Change, EventOf } from "../events";
import { judgedLine } from "../promise-wording";
import { progress, type Counts } from "../standing";
import type { Promotion } from "../types";
import { judgedTerms } from "../view";
import { titleOf } from "../wording";

/** Two voters agree by chance too often to call it unanimous. */
const FEWEST_FOR_UNANIMITY = 3;

type Played = EventOf<"card-played">;
type Found = Omit<Moment, "when">;

export function moments({ events, options }: TableRecord<Promotion>): Moment[] {
  const found: Moment[] = [];
  const flagged = new Set<string>();
  const hiders = new Set<Seat>();
  let counts: Counts[] = [];
  let play: Played | null = null;
  let turn = 0;

  for (const [index, { event, at }] of events.entries()) {
    // A repeat is no news. A secret one must not silence a later open one.
    const flag = (moment: Found, about = "the table"): void => {
      const key = `${moment.kind} ${about} ${moment.secret}`;
      if (!flagged.has(key)) found.push({ ...moment, when: { event: index + 1, turn, at } });
      flagged.add(key);
    };
    if (event.type === "game-started") counts = event.counts;
    else if (event.type === "turn-began") turn++;
    else if (event.type === "card-played") play = event;
    else if (event.type === "counts-hidden") hiders[event.hidden ? "add" : "delete"](event.seat);
    else if (event.type === "seat-excluded" && play)
      flag(exclusion(event.seat, play), `seat ${event.seat}`);
    else if (event.type === "promise-judged" && event.verdict.outcome === "broken")
      flag(brokenPromise(event), `promise ${event.promise.id}`);
    else if (event.type === "ballots-shown" && play) {
      const { length } = event.ballots;
      if (length >= FEWEST_FOR_UNANIMITY && event.ballots.every(({ vote }) => vote === "down")) {
        flag(unanimousDown(play, length));
      }
    } else if (event.type === "counts-changed" && play) {
      const after = event.changes.reduce(changed, counts);
      for (const seat of new Set(event.changes.map((change) => change.seat))) {
        const steps = (all: Counts[]): number => progress(atSeat(all, seat), options.goal);
        // Nobody can be ahead of a seat that is one step short, so others' hiding is no matter.
        const stopped = steps(counts) === 2 * options.goal - 1 && steps(after) < steps(counts);
        if (stopped && isOthersDoing(play, seat)) flag(pulledDown(seat, play, hiders.has(seat)));
      }
      counts = after;
    }
  }
  return found;
}

function changed(counts: Counts[], { seat, track, moved }: Change): Counts[] {
  const own = atSeat(counts, seat);
  return counts.with(seat - 1, { ...own, [track]: own[track] + moved });
}

/** A loss to another's card or to a vote, and not to a die or the price of one's own card. */
function isOthersDoing({ seat, card }: Played, loser: Seat): boolean {
  return seat !== loser || CARDS[card].family === "approval";
}

function pulledDown(seat: Seat, play: Played, secret: boolean): Found {
  const cause =
    play.seat === seat
      ? `the vote on ${titleOf(play.card)}`
      : `${whose(play.seat)} ${titleOf(play.card)}`;
  return {
    kind: "leader-pulled-down",
    title: "Leader pulled down",
    text: `${who(seat)} stood one step from promotion, and lost ground to ${cause}.`,
    secret,
  };
}

function unanimousDown({ seat, card }: Played, votes: number): Found {
  return {
    kind: "unanimous-down",
    title: "Unanimous Down vote",
    text: `All ${votes} votes on ${whose(seat)} ${titleOf(card)} were Down.`,
    secret: false,
  };
}

function exclusion(seat: Seat, play: Played): Found {
  const owner = play.seat === seat ? "playing" : whose(play.seat);
  return {
    kind: "exclusion",
    title: "Exclusion",
    text: `${who(seat)} had to sit out a round after ${owner} ${titleOf(play.card)}.`,
    secret: false,
  };
}

function brokenPromise({ promise, verdict, secret }: EventOf<"promise-judged">): Found {
  const { from, to } = promise;
  const terms = judgedTerms(promise, "public");
  const { text } = judgedLine({ type: "promise-judged", from, to, terms, verdict, secret: false });
  return { kind: "broken-promise", title: "Broken promise", text, secret };
}
