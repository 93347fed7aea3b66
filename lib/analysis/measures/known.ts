import type { Game } from "@/lib/engine/game";
import type { TableRecord } from "@/lib/engine/report/report";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Alliance, Interaction, Moment } from "@/lib/engine/report/relationships";

/** Who reads a measure. `public` is safe to project. */
export type Reader = "public" | "instructor";

/** What one reader may know of a table. Every measure starts from this, and so none can leak. */
export interface Known {
  seats: Seat[];
  /** Turns or rounds played. */
  turns: number;
  /** The round in progress. */
  round: number;
  interactions: Interaction[];
  alliances: Alliance[];
  /** Those that the game itself names. */
  moments: Moment[];
}

export function knownTo(reader: Reader, game: Game, record: TableRecord): Known {
  const told = <Item extends { secret: boolean }>(items: Item[]): Item[] =>
    reader === "instructor" ? items : items.filter(({ secret }) => !secret);
  return {
    seats: seatsUpTo(record.participants.length),
    turns: game.report.turns(record.state),
    round: game.round(record.state),
    // Help or harm that a timeout chose says nothing about the player, and a missed chance counts
    // as a refusal.
    interactions: told(game.report.interactions(record)).filter(
      ({ by, effect }) => by !== "timeout" || effect === "none",
    ),
    alliances: told(record.alliances),
    moments: told(game.report.moments(record)),
  };
}
