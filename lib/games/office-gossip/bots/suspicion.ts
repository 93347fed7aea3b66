// What a seat can infer. The cards never say who the gossip is, but pointing may: a gossip wants a
// clean pile and dodges a slandered one, while a manager cannot tell them apart.

import type { Seat } from "@/lib/engine/seat";
import { gossipsCardsLeft } from "../cards";
import type { View } from "../view";
import type { Situation } from "./temper";

/** How often each is thought to volunteer. */
const VOLUNTEERS = { manager: 0.35, gossipOnClean: 0.75, gossipOnSlander: 0.1 };

/**
 * Not having asked for the pile is a faint sign of dodging it. It is the same for an accuser as for
 * a silent seat, or the table would turn on whoever spoke first.
 */
const DODGING = 0.3;

/** The chance of Slander in this round's pile, from counting the piles already shown. */
export function slanderOdds({ seats, rounds }: View): number {
  const piles = rounds.flatMap(({ pile }) => (pile ? [pile] : []));
  const { slander, noComment } = gossipsCardsLeft(seats.length, piles);
  return slander / (slander + noComment);
}

/** Everyone at whom this seat pointed in that round, in order. */
export function targetsIn({ history }: Situation, round: number, seat: Seat): (Seat | null)[] {
  return history.flatMap((notice) =>
    notice.type === "pointed" && notice.round === round && notice.seat === seat ? [notice.at] : [],
  );
}

/** How much likelier this seat's conduct is from the gossip than from a manager. */
function tell(situation: Situation, round: number, seat: Seat, slandered: boolean): number {
  const targets = targetsIn(situation, round, seat);
  if (targets.length === 0) return 1;
  const gossip = slandered ? VOLUNTEERS.gossipOnSlander : VOLUNTEERS.gossipOnClean;
  return targets.includes(seat)
    ? gossip / VOLUNTEERS.manager
    : (1 - gossip) / (1 - VOLUNTEERS.manager);
}

/**
 * How good a scapegoat each suspect would make now, from −1 to 1. A likely gossip is the best
 * when dodging the pile, and the worst when asking for it.
 */
export function casesAgainst(situation: Situation, suspects: Seat[]): Map<Seat, number> {
  const { rounds } = situation.view;
  const cases = suspects.map((seat): [Seat, number] => {
    const record = rounds.reduce(
      (odds, { number, pile }) =>
        pile ? odds * tell(situation, number, seat, pile.includes("slander")) : odds,
      1,
    );
    const now = (slandered: boolean): number => tell(situation, rounds.length, seat, slandered);
    const asked = targetsIn(situation, rounds.length, seat).includes(seat);
    return [seat, record * (asked ? now(true) - now(false) : DODGING)];
  });
  const strongest = Math.max(1, ...cases.map(([, strength]) => Math.abs(strength)));
  return new Map(cases.map(([seat, strength]) => [seat, strength / strongest]));
}
