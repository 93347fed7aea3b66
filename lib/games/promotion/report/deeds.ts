// Every act of help or harm in a game of Promotion.

import { counted, who, whose } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import { seatsUpTo, type By, type Seat } from "@/lib/engine/seat";
import type { Deed, DeedKind } from "@/lib/engine/ties";
import { CARDS } from "../deck";
import type { Event, EventOf } from "../events";
import type { Promotion } from "../types";
import { titleOf } from "../wording";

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
  challenge: {
    tally: (a, b, n, of) => `${who(a)} used ${n} of ${counted(of, "Challenge")} against ${who(b)}`,
  },
  shield: {
    loyalty: 0.2,
    tally: (a, b, n, of) => `${who(a)} shielded ${who(b)} in ${n} of ${counted(of, "rescue")}`,
  },
} satisfies Record<string, DeedKind>;

type Played = EventOf<"card-played">;
type Act = Pick<Deed, "kind" | "from" | "to" | "effect" | "text"> &
  Partial<Pick<Deed, "among" | "by" | "secret">>;

/** What the log has told so far. A full replay would cost the live console too much. */
interface Scene {
  seats: Seat[];
  anonymous: boolean;
  turn: number;
  excludedThrough: Map<Seat, number>;
  play: Played | null;
  challenger: Seat | null;
  /** Who gave each answer to the latest question. Its closing is caused by the last alone. */
  answeredBy: Map<Seat, By>;
  offeredBy: Map<string, By>;
}

export function deeds({ events, participants, options }: TableRecord<Promotion>): Deed[] {
  const scene: Scene = {
    seats: seatsUpTo(participants.length),
    anonymous: options.anonymousBallots,
    turn: 0,
    excludedThrough: new Map(),
    play: null,
    challenger: null,
    answeredBy: new Map(),
    offeredBy: new Map(),
  };
  const found: Deed[] = [];
  events.forEach(({ event, by, at }, index) => {
    for (const act of actsIn(event, scene)) {
      const { turn, seats } = scene;
      const when = { event: index + 1, turn, at };
      const round = Math.ceil(turn / seats.length);
      const { kind, from, to, effect, text, among = null, secret = false } = act;
      found.push({ kind, from, to, effect, text, among, secret, when, round, by: act.by ?? by });
    }
    follow(scene, event, by);
  });
  return found;
}

function follow(scene: Scene, event: Event, by: By): void {
  if (event.type === "turn-began") scene.turn++;
  else if (event.type === "seat-excluded") scene.excludedThrough.set(event.seat, event.through);
  else if (event.type === "card-played") [scene.play, scene.challenger] = [event, null];
  else if (event.type === "play-challenged") scene.challenger = event.seat;
  else if (event.type === "question-asked") scene.answeredBy.clear();
  else if (event.type === "question-answered") scene.answeredBy.set(event.seat, by);
  else if (event.type === "offer-made") scene.offeredBy.set(event.offer.id, by);
}

function actsIn(event: Event, scene: Scene): Act[] {
  if (event.type === "card-played") return aims(event, scene);
  if (event.type === "trade-made") return gifts(event, scene);
  const { play, answeredBy } = scene;
  if (!play) return [];
  const answer = (kind: DeedKind, from: Seat, effect: Deed["effect"], did: string): Act => ({
    kind,
    from,
    to: play.seat,
    effect,
    text: `${who(from)} ${did} ${playOf(play)}`,
    by: answeredBy.get(from) ?? "timeout",
  });
  switch (event.type) {
    case "play-challenged":
      return challenges(event.seat, play, scene);
    case "ballots-shown":
      return event.ballots.map(({ seat, vote }) => ({
        ...(vote === "up"
          ? answer(KINDS.vote, seat, "help", "voted Up on")
          : answer(KINDS.vote, seat, "harm", "voted Down on")),
        secret: scene.anonymous,
      }));
    case "joins-offered":
      return ableToAnswer(scene, play.seat).map((seat) =>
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

const playOf = ({ seat, card }: Played): string => `${whose(seat)} ${titleOf(card)}`;
const isForce = ({ card }: Played): boolean => CARDS[card].family === "force";
const othersThan = ({ seats }: Scene, seat: Seat): Seat[] => seats.filter((each) => each !== seat);

function ableToAnswer(scene: Scene, actor: Seat): Seat[] {
  return othersThan(scene, actor).filter(
    (seat) => (scene.excludedThrough.get(seat) ?? 0) < scene.turn,
  );
}

function picked(
  scene: Scene,
  kind: DeedKind,
  from: Seat,
  to: Seat,
  effect: Deed["effect"],
  text: string,
): Act {
  return { kind, from, to, effect, text, among: othersThan(scene, from) };
}

function aims(play: Played, scene: Scene): Act[] {
  const { seat, card, target, partner } = play;
  if (target === null) return [];
  const text = `${who(seat)} played ${titleOf(card)} on ${who(target)}`;
  if (!isForce(play)) return [picked(scene, KINDS.naming, seat, target, "help", text)];
  const attack = picked(scene, KINDS.attack, seat, target, "harm", text);
  if (partner === null) return [attack];
  const asking = `${who(seat)} asked ${who(partner)} to share a Gossip`;
  const among = ableToAnswer(scene, seat).filter((each) => each !== target);
  return [attack, { ...picked(scene, KINDS.naming, seat, partner, "help", asking), among }];
}

/** A first Challenge shields the target of force, and a second one the card's player. */
function challenges(seat: Seat, play: Played, scene: Scene): Act[] {
  const { challenger } = scene;
  const against = challenger ?? play.seat;
  const shielded = challenger !== null ? play.seat : isForce(play) ? play.target : null;
  const text = `${who(seat)} challenged ${challenger === null ? playOf(play) : `${whose(challenger)} Challenge`}`;
  const harm = picked(scene, KINDS.challenge, seat, against, "harm", text);
  if (shielded === null || shielded === seat) return [harm];
  return [
    harm,
    picked(scene, KINDS.shield, seat, shielded, "help", `${who(seat)} shielded ${who(shielded)}`),
  ];
}

/** A trade helps both ways, and a gift one way. */
function gifts({ offer }: EventOf<"trade-made">, scene: Scene): Act[] {
  const { id, from, to, give, take } = offer;
  const giving = (a: Seat, b: Seat, count: number): Act =>
    picked(scene, KINDS.trade, a, b, "help", `${who(a)} gave ${who(b)} ${counted(count, "card")}`);
  const maker = scene.offeredBy.get(id);
  return [
    ...(give.length > 0 ? [{ ...giving(from, to, give.length), ...(maker && { by: maker }) }] : []),
    ...(take.length > 0 ? [giving(to, from, take.length)] : []),
  ];
}
