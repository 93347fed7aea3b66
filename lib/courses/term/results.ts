// How each person did in a session's games, against the others who had the same role.

import { meanBy, sumBy } from "es-toolkit";
import type { Activity } from "@/lib/sessions/live-session";
import { playersAt } from "@/lib/sessions/survey/ratings";
import type { Table } from "@/lib/tables/table";

export interface RoleResult {
  game: string;
  /** Null in a game whose seats are all alike. */
  role: string | null;
  won: boolean;
  /** Null in a game that is only won or lost. */
  score: { value: number; unit: string } | null;
  /** The other people in that role in the same launch. Null when there were none. */
  others: {
    count: number;
    /** Their mean score, or the share of them who won. */
    mean: number;
    /** The share of them who did worse, with a tie counted as half. */
    beaten: number;
  } | null;
}

/** What the term needs of one launch, which is far smaller than its logs. */
export interface PlayedGame {
  number: number;
  /** When each table at which a person sat was opened, and who sat there. */
  tables: { id: string; openedAt: number; people: string[]; secretsAreOut: boolean }[];
  /** By participant. A game that is unfinished, stopped or unrevealed gives none. */
  results: Map<string, RoleResult>;
}

interface Finish extends Omit<RoleResult, "others"> {
  id: string;
  table: Table;
  seat: number;
}

function finishesAt(table: Table): Finish[] {
  const { game, match } = table;
  const outcome = table.secretsAreOut && game.outcome(match.state);
  if (!outcome) return [];
  return playersAt(table).map(({ id, seat }) => {
    const value = outcome.scores?.[seat - 1];
    return {
      ...{ id, table, seat, game: game.about.title },
      role: game.report.identity?.(match.state, seat).role ?? null,
      won: outcome.winners.includes(seat),
      score: value === undefined ? null : { value, unit: game.about.scoreUnit ?? "points" },
    };
  });
}

const worth = ({ score, won }: Finish): number => score?.value ?? Number(won);

/** Two who shared a seat, or one side of a case, have one result between them. */
function isRival(own: Finish, other: Finish): boolean {
  if (other.role !== own.role || other.id === own.id) return false;
  return other.table !== own.table || (other.seat !== own.seat && !own.table.game.about.roles);
}

function resultOf(own: Finish, all: Finish[]): RoleResult {
  const { game, role, won, score } = own;
  const rivals = all.filter((other) => isRival(own, other));
  const count = rivals.length;
  const beaten = sumBy(rivals, (other) => (Math.sign(worth(own) - worth(other)) + 1) / 2) / count;
  const others = count > 0 ? { count, mean: meanBy(rivals, worth), beaten } : null;
  return { game, role, won, score, others };
}

export function summarise({ number, tables }: Activity): PlayedGame {
  const finishes = tables.flatMap(finishesAt);
  return {
    number,
    tables: tables
      .map((table) => ({
        id: table.id,
        openedAt: table.openedAt,
        people: playersAt(table).map(({ id }) => id),
        secretsAreOut: table.secretsAreOut,
      }))
      .filter(({ people }) => people.length > 0),
    results: new Map(finishes.map((finish) => [finish.id, resultOf(finish, finishes)])),
  };
}
