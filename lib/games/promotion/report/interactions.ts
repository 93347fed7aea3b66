// Every act of help or harm in a game of Promotion.

import { findKey, memoize } from "es-toolkit";
import type { Transition } from "@/lib/engine/report/account";
import { counted, who, whose } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";
import type { EventOf } from "../events";
import { ableToReact, allSeats, roundOf, type Play, type State } from "../state";
import type { Promotion } from "../types";
import { aCard, playOf } from "../wording/wording";
import type { Causes } from "./causes";

export const KINDS = {
  vote: { tally: (a, b, n, of) => `${who(a)} voted Up on ${n} of ${of} of ${whose(b)} plays` },
  join: {
    tally: (a, b, n, of) => `${who(a)} took ${n} of ${counted(of, "chance")} to join ${who(b)}`,
  },
  attack: {
    tally: (a, b, n, of) => `${who(a)} aimed ${n} of ${counted(of, "attack")} at ${who(b)}`,
  },
  naming: {
    tally: (a, b, n, of) => `${who(a)} chose ${who(b)} as partner ${n} of ${counted(of, "time")}`,
  },
  trade: {
    loyalty: 0.05,
    tally: (a, b, n, of) => `${who(a)} made ${n} of ${counted(of, "trade")} with ${who(b)}`,
  },
  shield: {
    loyalty: 0.2,
    tally: (a, b, n, of) => `${who(a)} shielded ${who(b)} in ${n} of ${counted(of, "rescue")}`,
  },
} satisfies Record<string, InteractionKind>;

/** Acts are grouped by the identity of their kind, so each title has one. */
const blockKind = memoize((title: string): InteractionKind => ({
  tally: (a, b, n, of) => `${who(a)} used ${n} of ${counted(of, title)} against ${who(b)}`,
}));

/** Its name in the export. */
export const kindOf = (kind: InteractionKind): string =>
  findKey(KINDS, (each) => each === kind) ?? "challenge";

type Act = Pick<Interaction, "kind" | "from" | "to" | "effect" | "text"> &
  Partial<Pick<Interaction, "among" | "by" | "secret">>;

export function interactionsIn(transition: Transition<Promotion>, causes: Causes): Interaction[] {
  const { by, when, after } = transition;
  return actsIn(transition, causes).map((act) => ({
    ...{ among: null, secret: false, by, when, round: roundOf(after) },
    ...act,
  }));
}

function actsIn({ event, after: state }: Transition<Promotion>, causes: Causes): Act[] {
  if (event.type === "trade-made") return gifts(event, state, causes);
  const { play } = state;
  if (!play) return [];
  const answer = (
    kind: InteractionKind,
    from: Seat,
    effect: Interaction["effect"],
    did: string,
  ): Act => ({
    kind,
    from,
    to: play.actor,
    effect,
    text: `${who(from)} ${did} ${playOf(play, state.cards)}`,
    by: causes.answers.get(from)?.by ?? "timeout",
  });
  switch (event.type) {
    case "card-played":
      return aims(play, state);
    case "play-challenged":
      return challenges(event.seat, play, state);
    case "ballots-shown":
      return event.ballots.map(({ seat, vote }) => ({
        ...(vote === "up"
          ? answer(KINDS.vote, seat, "help", "voted Up on")
          : answer(KINDS.vote, seat, "harm", "voted Down on")),
        secret: state.options.anonymousBallots,
      }));
    case "joins-offered":
      return ableToReact(state, play.actor).map((seat) =>
        event.offers.some((offer) => offer.seat === seat)
          ? answer(KINDS.join, seat, "help", "offered to join")
          : answer(KINDS.join, seat, "none", "did not offer to join"),
      );
    case "play-joined":
      // Joining a Collaborate was counted when it was offered.
      return event.seat === play.partner ? [answer(KINDS.join, event.seat, "help", "joined")] : [];
    case "partner-declined":
      return [answer(KINDS.join, event.seat, "harm", "declined to join")];
    default:
      return [];
  }
}

const isForce = ({ card }: Play, { cards }: State): boolean => cards[card].family === "force";

function picked(
  state: State,
  kind: InteractionKind,
  from: Seat,
  to: Seat,
  effect: Interaction["effect"],
  text: string,
): Act {
  return { kind, from, to, effect, text, among: allSeats(state).filter((seat) => seat !== from) };
}

function aims(play: Play, state: State): Act[] {
  const { actor: seat, card, target, partner } = play;
  if (target === null) return [];
  const text = `${who(seat)} played ${state.cards[card].title} on ${who(target)}`;
  if (!isForce(play, state)) return [picked(state, KINDS.naming, seat, target, "help", text)];
  const attack = picked(state, KINDS.attack, seat, target, "harm", text);
  if (partner === null) return [attack];
  const asking = `${who(seat)} asked ${who(partner)} to share ${aCard(state.cards[card])}`;
  const among = ableToReact(state, seat).filter((each) => each !== target);
  return [attack, { ...picked(state, KINDS.naming, seat, partner, "help", asking), among }];
}

/** A first Challenge shields the target of force, and a second one the card's player. */
function challenges(seat: Seat, play: Play, state: State): Act[] {
  const { cards } = state;
  const challenger = play.challengers.at(-2) ?? null;
  const against = challenger ?? play.actor;
  const shielded = challenger !== null ? play.actor : isForce(play, state) ? play.target : null;
  const text = `${who(seat)} challenged ${challenger === null ? playOf(play, cards) : `${whose(challenger)} ${cards.challenge.title}`}`;
  const harm = picked(state, blockKind(cards.challenge.title), seat, against, "harm", text);
  if (shielded === null || shielded === seat) return [harm];
  return [
    harm,
    picked(state, KINDS.shield, seat, shielded, "help", `${who(seat)} shielded ${who(shielded)}`),
  ];
}

/** A trade helps both ways, and a gift one way. */
function gifts({ offer }: EventOf<"trade-made">, state: State, { offers }: Causes): Act[] {
  const { id, from, to, give, take } = offer;
  const giving = (a: Seat, b: Seat, count: number): Act =>
    picked(state, KINDS.trade, a, b, "help", `${who(a)} gave ${who(b)} ${counted(count, "card")}`);
  const maker = offers.get(id)?.by;
  return [
    ...(give.length > 0 ? [{ ...giving(from, to, give.length), ...(maker && { by: maker }) }] : []),
    ...(take.length > 0 ? [giving(to, from, take.length)] : []),
  ];
}
