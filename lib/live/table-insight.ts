// What the console reads out of a table's play. It gives turns and times, and never a `When`, whose
// count of events would tell of secret ones.

import { stretchesOf } from "@/lib/debrief/measures/declared";
import { pickedOn, type Harmed } from "@/lib/debrief/measures/help-and-harm";
import { knownTo, type Known, type Reader } from "@/lib/debrief/measures/known";
import { momentsOf } from "@/lib/debrief/measures/moments";
import { observedCoalitions } from "@/lib/debrief/measures/observed";
import type { Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Moment, When } from "@/lib/engine/ties";
import { recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";

export interface Stamp {
  turn: number;
  at: number;
}

/** Its stamp is when it came to have these members. */
export interface StandingCoalition extends Stamp {
  kind: "declared" | "observed";
  /** Null for an observed one. */
  name: Phrase | null;
  secret: boolean;
  members: Seat[];
  /** For a declared one, empty until its members are also seen to act together. */
  evidence: Phrase[];
}

export interface FlaggedMoment extends Stamp, Omit<Moment, "when"> {}

export interface TableInsight {
  /** Those standing now, the declared first. */
  coalitions: StandingCoalition[];
  /** Oldest first. */
  moments: FlaggedMoment[];
  harmed: Harmed[];
}

/** Works a thing out once for each reader and each entry of a table's log. */
export function perSequence<Value>(
  read: (table: Table, reader: Reader) => Value,
): (table: Table, reader: Reader) => Value {
  const memos = new WeakMap<Table, { sequence: number; values: Partial<Record<Reader, Value>> }>();
  return (table, reader) => {
    let memo = memos.get(table);
    if (memo?.sequence !== table.sequence)
      memos.set(table, (memo = { sequence: table.sequence, values: {} }));
    return (memo.values[reader] ??= read(table, reader));
  };
}

export const knownAt = perSequence((table, reader) =>
  knownTo(
    reader,
    table.game,
    recordOf(table, () => ""),
  ),
);

export const insightOf = perSequence((table, reader): TableInsight => {
  const known = knownAt(table, reader);
  return {
    coalitions: standingCoalitions(known),
    moments: momentsOf(known).map(({ when, ...moment }) => ({ ...moment, ...stampOf(when) })),
    harmed: pickedOn(known),
  };
});

const stampOf = ({ turn, at }: When): Stamp => ({ turn, at: at ?? 0 });

/** An observed coalition within a declared one is no news: it is that one's evidence. */
function standingCoalitions(known: Known): StandingCoalition[] {
  const observed = observedCoalitions(known).filter(({ to }) => to === null);
  const within = (outer: Seat[], inner: Seat[]): boolean =>
    inner.every((seat) => outer.includes(seat));
  const declared = known.alliances.flatMap((alliance) =>
    stretchesOf(alliance)
      .filter(({ to }) => to === null)
      .map(({ members, from }): StandingCoalition => ({
        kind: "declared",
        name: alliance.name,
        secret: alliance.secret,
        members,
        evidence: observed.find((each) => within(members, each.members))?.evidence ?? [],
        ...stampOf(from),
      })),
  );
  const undeclared = observed
    .filter(({ members }) => !declared.some((each) => within(each.members, members)))
    .map(({ members, evidence, from }): StandingCoalition => ({
      kind: "observed",
      name: null,
      secret: known.deeds.some((deed) => deed.secret && members.includes(deed.from)),
      members,
      evidence,
      ...stampOf(from),
    }));
  return [...declared, ...undeclared];
}
