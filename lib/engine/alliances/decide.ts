// The rules of alliances. A refusal depends only on what the seat that asked may know.

import type { TalkRules } from "../game";
import { quoted } from "../phrase";
import type { Random } from "../random";
import { accept, refuse, type Refusal, type Result } from "../result";
import type { Seat } from "../seat";
import type { AllianceAct, AllianceEvent } from "./events";
import { MOST_ALLIANCES, MOST_APPROACHES, MOST_INVITATIONS } from "./limits";
import { chooseId, chooseName } from "./names";
import { approachIn, isFormed, type AllianceState, type Pact } from "./state";

/** The seat that acts, and what the rules need of its game. */
export interface Actor {
  seat: Seat;
  seatCount: number;
  round: number;
  talk: TalkRules;
}

type Decision = Result<AllianceEvent[]>;

// These are also the answers about a secret alliance of others, so that it cannot be told from one
// that does not exist.
const NOT_A_MEMBER = refuse("You are not in that alliance.");
const NOT_INVITED = refuse("That invitation is no longer open.");

export function decideAlliance(
  state: AllianceState,
  actor: Actor,
  act: AllianceAct,
  random: Random,
): Decision {
  const { seat, round, talk } = actor;
  if (talk.alliances === false) return refuse("This game has no alliances.");
  if (!talk.open && ["propose", "invite", "accept"].includes(act.type))
    return refuse("No alliance can be made while talk is closed.");
  if (act.type === "propose") return propose(state, actor, act, random);

  const { alliance } = act;
  const pact = state.pacts.find(({ id }) => id === alliance);
  const received = pact?.invitations.find(({ to }) => to === seat);
  switch (act.type) {
    case "invite":
      return pact?.members.includes(seat) ? invite(state, actor, pact, act.to) : NOT_A_MEMBER;
    case "withdraw":
      return pact?.invitations.some(({ from, to }) => from === seat && to === act.to)
        ? accept([{ type: "alliance/withdrawn", alliance, from: seat, to: act.to }])
        : NOT_INVITED;
    case "accept":
      if (!pact || !received) return NOT_INVITED;
      if (act.members && act.members.join() !== pact.members.join())
        return refuse("That alliance’s members have just changed. Look again before you join.");
      return whyNoMore(state, seat) ?? accept([{ type: "alliance/joined", alliance, seat }]);
    case "decline":
      return received
        ? accept([{ type: "alliance/declined", alliance, ...received, round }])
        : NOT_INVITED;
    case "leave":
      return pact?.members.includes(seat) ? accept(leave(pact, seat)) : NOT_A_MEMBER;
  }
}

function propose(
  state: AllianceState,
  actor: Actor,
  { to, secret, label }: Extract<AllianceAct, { type: "propose" }>,
  random: Random,
): Decision {
  const { seat, talk } = actor;
  if (secret && !talk.inPrivate)
    return refuse("This game has no private talk, so an alliance cannot be secret.");
  const guests = [...new Set(to)];
  const refusal = whyNoMore(state, seat) ?? whyNotInvite(state, actor, guests);
  if (refusal) return refusal;
  const alliance = chooseId(random);
  const name = label === undefined ? chooseName(state, seat, secret, random) : quoted(label);
  return accept([
    { type: "alliance/proposed", alliance, seat, name, secret, aloud: !talk.inPrivate },
    ...guests.map((guest) => invitation(alliance, actor, guest)),
  ]);
}

function invite(state: AllianceState, actor: Actor, pact: Pact, guest: Seat): Decision {
  if (pact.members.includes(guest)) return refuse("That player is in this alliance already.");
  if (pact.invitations.some(({ to }) => to === guest))
    return refuse("That player has been invited to it already.");
  return whyNotInvite(state, actor, [guest]) ?? accept([invitation(pact.id, actor, guest)]);
}

function invitation(alliance: string, { seat, round }: Actor, to: Seat): AllianceEvent {
  return { type: "alliance/invited", alliance, from: seat, to, round };
}

/** A leaver's invitations go with them, and all go when the alliance ends. */
function leave(pact: Pact, seat: Seat): AllianceEvent[] {
  const { id: alliance, members, invitations } = pact;
  const withdrawals = invitations
    .filter(({ from }) => from === seat || members.length <= 2)
    .map((each): AllianceEvent => ({ type: "alliance/withdrawn", alliance, ...each }));
  return isFormed(pact) ? [...withdrawals, { type: "alliance/left", alliance, seat }] : withdrawals;
}

function whyNoMore({ pacts }: AllianceState, seat: Seat): Refusal | null {
  return pacts.filter(({ members }) => members.includes(seat)).length >= MOST_ALLIANCES
    ? refuse(
        `You can be in ${MOST_ALLIANCES} alliances, counting any you propose. Leave one first.`,
      )
    : null;
}

function whyNotInvite(state: AllianceState, actor: Actor, guests: Seat[]): Refusal | null {
  const { seat, seatCount, round } = actor;
  if (guests.length === 0 || guests.some((to) => to === seat || to < 1 || to > seatCount))
    return refuse("Pick another player to invite.");
  const sent = state.pacts.flatMap((pact) => pact.invitations).filter(({ from }) => from === seat);
  if (sent.length + guests.length > MOST_INVITATIONS)
    return refuse(`At most ${MOST_INVITATIONS} of your invitations can be waiting at once.`);

  const whom = guests.length === 1 ? "That player" : "One of those players";
  if (sent.some(({ to }) => guests.includes(to)))
    return refuse(`${whom} has yet to answer your last invitation.`);
  const approaches = guests.map((to) => approachIn(state, { from: seat, to, round }));
  if (approaches.some(({ declined }) => declined))
    return refuse(`${whom} has just declined. You can ask again next round.`);
  if (approaches.some(({ times }) => times >= MOST_APPROACHES))
    return refuse(`${whom} has had enough invitations from you. You can ask again next round.`);
  return null;
}
