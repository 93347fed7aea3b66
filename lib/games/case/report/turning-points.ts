// The offers on which a bargain turned, in what they were worth to one role.

import { compact, maxBy } from "es-toolkit";
import type { Case } from "@/lib/cases/case";
import type { Mark } from "@/lib/charts/description";
import { literal } from "@/lib/engine/phrase";
import { numberText, type RoleIndex } from "../terms";
import { titleOf, worthAt, type Bargain } from "./account";

export function turningPointsFor(scenario: Case, reader: RoleIndex, { offers }: Bargain): Mark[] {
  const moves = offers.map(({ role, terms }, at) => {
    const worth = worthAt(scenario, reader, terms);
    const last = offers.slice(0, at).findLast((each) => each.role === role);
    const change = last ? worth - worthAt(scenario, reader, last.terms) : 0;
    const isOwn = role === reader;
    // A concession lowers the worth of the reader's own offer, and raises that of anyone else's.
    const conceded = isOwn ? -change : change;
    const by = isOwn ? "Your side" : titleOf(scenario, role);
    return { step: at + 1, by, isOwn, worth: numberText(worth), conceded };
  });
  const largest = (own: boolean): (typeof moves)[number] | undefined =>
    maxBy(
      moves.filter(({ isOwn, conceded }) => isOwn === own && conceded > 0),
      ({ conceded }) => conceded,
    );
  const mark = (step: number, text: string): Mark => ({
    kind: "turning-point",
    step,
    when: `Offer ${step}`,
    text: literal(text),
  });
  const [first, own, theirs] = [moves[0], largest(true), largest(false)];
  return compact([
    first && mark(1, `${first.by} opened, with an offer worth ${first.worth} to you.`),
    own && mark(own.step, `Your side made its largest concession, of ${numberText(own.conceded)}.`),
    theirs &&
      mark(
        theirs.step,
        `${theirs.by} made the largest move your way, worth ${numberText(theirs.conceded)} to you.`,
      ),
  ]).sort((a, b) => a.step - b.step);
}
