// What a bot says to the table unasked: a threat or a word of thanks, about the card just played.
// It reads only notices that every seat was given.

import { sumBy } from "es-toolkit";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Notice } from "../notice";
import type { Said } from "../wording/remarks";
import type { Cards } from "../scenario";
import type { View } from "../view";
import { stepsShort } from "./grounds";
import { lastTurns, type Now } from "./recall";

/** In plays and passes: how long the table's bots keep quiet after any of them speaks, and the speaker. */
const SILENCE = { table: 3, speaker: 10 };

interface Speech {
  to: Seat;
  said: Said;
}

export function speechFor({ seat: me, view, history }: Now, cards: Cards): Speech | null {
  // While a card is in play, a bot that spoke would show that it had answered.
  if (view.question?.kind !== "turn") return null;
  // A verdict on a promise comes last, and is the most worth remarking on.
  const speech = lastTurns(history, 1)
    .map((notice) => responseTo(notice, me, view, cards))
    .findLast(Boolean);
  if (!speech) return null;
  const speakers = (turns: number): Seat[] =>
    lastTurns(history, turns).flatMap((notice) =>
      notice.type === "remarked" && !notice.aside ? notice.seat : [],
    );
  return speakers(SILENCE.table).length > 0 || speakers(SILENCE.speaker).includes(me)
    ? null
    : speech;
}

function responseTo(notice: Notice, me: Seat, view: View, cards: Cards): Speech | null {
  switch (notice.type) {
    case "challenged":
      return notice.play.actor === me && view.play?.challengers.length === 1
        ? { to: notice.seat, said: { point: "threat-block", card: notice.play.card } }
        : null;
    case "joined":
      return notice.play.actor === me
        ? { to: notice.seat, said: { point: "thanks-help", card: notice.play.card } }
        : null;
    case "voted": {
      const [backer, other] = notice.tally.ballots?.filter(({ vote }) => vote === "up") ?? [];
      return notice.play.actor === me && backer && !other
        ? { to: backer.seat, said: { point: "thanks-help", card: notice.play.card } }
        : null;
    }
    case "changed":
      return responseToChange(notice, me, view, cards);
    case "promise-judged": {
      const { from, to, verdict } = notice;
      if (to !== me || verdict.outcome === "untested") return null;
      return {
        to: from,
        said: { point: verdict.outcome === "kept" ? "thanks-word" : "threat-breach" },
      };
    }
    default:
      return null;
  }
}

function responseToChange(
  { play: { actor, target, card }, changes }: Extract<Notice, { type: "changed" }>,
  me: Seat,
  view: View,
  cards: Cards,
): Speech | null {
  if (actor === me) return null;
  const net = (seat: Seat): number =>
    sumBy(changes, (each) => (each.seat === seat ? each.amount : 0));
  if (target === me && net(me) < 0) return { to: actor, said: { point: "threat-attack", card } };
  if (target === me && net(me) > 0 && cards[card].family !== "force")
    return { to: actor, said: { point: "thanks-named", card } };
  if (net(actor) <= 0 || stepsShort(view, actor) !== 1) return null;
  const hasPower = (atSeat(view.seats, actor).counts?.power ?? 0) >= view.options.goal;
  return { to: actor, said: { point: "threat-leader", track: hasPower ? "status" : "power" } };
}
