// What the console reads out of a table's play. It gives turns and times, and never a `When`, whose
// count of events would tell of secret ones.

import { isSubset } from "es-toolkit";
import { stretchesOf } from "@/lib/analysis/measures/declared";
import { pickedOn, type Harmed } from "@/lib/analysis/measures/help-and-harm";
import { knownTo, type Known } from "@/lib/analysis/measures/known";
import { momentsOf } from "@/lib/analysis/measures/moments";
import { observedCoalitions } from "@/lib/analysis/measures/observed";
import type { Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Moment, When } from "@/lib/engine/report/relationships";
import type { Lineup } from "@/lib/tables/seats/occupancy";
import { namelessRecordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { perSequence } from "./per-sequence";

export interface Stamp {
  turn: number;
  at: number;
  lineup: Lineup;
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

/** Most games end sooner. */
const LONG_GAME_ROUNDS = 15;
const REST_MS_A_ROUND = 60;

/** An insight reads the whole log, so the longer a game has run, the less often it is read. */
function restAfterInsight({ game, match }: Table): number {
  return Math.max(0, game.round(match.state) - LONG_GAME_ROUNDS) * REST_MS_A_ROUND;
}

export const knownAt = perSequence((table, reader) =>
  knownTo(reader, table.game, namelessRecordOf(table)),
);

export const insightOf = perSequence((table, reader): TableInsight => {
  const known = knownAt(table, reader);
  return {
    coalitions: standingCoalitions(table, known),
    moments: momentsOf(known).map(({ when, ...moment }) => ({
      ...moment,
      ...stampOf(table, when),
    })),
    harmed: pickedOn(known),
  };
}, restAfterInsight);

function stampOf({ occupancy }: Table, when: When): Stamp {
  return { turn: when.turn, at: when.at ?? 0, lineup: occupancy.lineupAt(when) };
}

/**
 * An observed coalition inside a declared alliance is not listed separately, but is shown as that
 * alliance's evidence.
 */
function standingCoalitions(table: Table, known: Known): StandingCoalition[] {
  const observed = observedCoalitions(known).filter(({ to }) => to === null);
  const declared = known.alliances.flatMap((alliance) =>
    stretchesOf(alliance)
      .filter(({ to }) => to === null)
      .map(({ members, from }): StandingCoalition => ({
        kind: "declared",
        name: alliance.name,
        secret: alliance.secret,
        members,
        evidence: observed.find((each) => isSubset(members, each.members))?.evidence ?? [],
        ...stampOf(table, from),
      })),
  );
  const undeclared = observed
    .filter(({ members }) => !declared.some((each) => isSubset(each.members, members)))
    .map(({ members, evidence, from }): StandingCoalition => ({
      kind: "observed",
      name: null,
      secret: known.interactions.some(
        (interaction) => interaction.secret && members.includes(interaction.from),
      ),
      members,
      evidence,
      ...stampOf(table, from),
    }));
  return [...declared, ...undeclared];
}
