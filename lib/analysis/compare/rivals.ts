import { formatDate } from "@/lib/engine/dates";
import type { SessionSummary } from "@/lib/sessions/listing";

/** Another activity, as the Compare page offers it. */
export interface Rival {
  /** The session's id and the activity's number, joined by a full stop. */
  key: string;
  label: string;
  heading: "In this session" | "The same game in other sessions" | "Other games in other sessions";
}

type Listed = Pick<SessionSummary, "id" | "title" | "createdAt" | "timeZone" | "games">;

/** The likeliest comes first: this session's before another's, and the same game before another. */
export function rivalsOf(
  own: Pick<Listed, "id" | "games">,
  number: number,
  sessions: Listed[],
): Rival[] {
  const isSame = (game: string): boolean => game === own.games[number - 1];
  const here = own.games
    .map((game, index) => ({ game, at: index + 1 }))
    .filter(({ at }) => at !== number)
    .sort((a, b) => Number(isSame(b.game)) - Number(isSame(a.game)) || b.at - a.at)
    .map(({ game, at }): Rival => ({
      key: `${own.id}.${at}`,
      label: `Game ${at}: ${game}`,
      heading: "In this session",
    }));
  const elsewhere = (same: boolean): Rival[] =>
    sessions
      .filter(({ id }) => id !== own.id)
      .flatMap(({ id, title, createdAt, timeZone, games }) =>
        games.flatMap((game, index): Rival | [] => {
          if (isSame(game) !== same) return [];
          const which = games.length > 1 ? `game ${index + 1}, ${game}` : game;
          return {
            key: `${id}.${index + 1}`,
            label: `${title} (${formatDate(createdAt, "date", timeZone)}): ${which}`,
            heading: same ? "The same game in other sessions" : "Other games in other sessions",
          };
        }),
      );
  return [...here, ...elsewhere(true), ...elsewhere(false)];
}
