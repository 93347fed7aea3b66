import type { Mark } from "@/lib/charts/description";
import type { Game } from "@/lib/engine/game";
import { rulesFor } from "@/lib/engine/optional/paper";
import type { TableRecord } from "@/lib/engine/report/report";
import { namedAtTime } from "@/lib/engine/report/named-at";
import { turnOrRound } from "@/lib/engine/turn";
import type { Bookmark } from "@/lib/tables/bookmark";

export const stepName = (game: Game): string =>
  game.about.stepName ?? (game.turn ? "Turn" : "Round");

/** A bookmark that is not on an event of the game has the turn in which its command came. */
export function bookmarkMarks(
  game: Game,
  record: TableRecord,
  bookmarks: readonly Bookmark[],
): Mark[] {
  const { participants, options, events } = record;
  const rules = rulesFor(game, record);
  const stepOf = (state: unknown): number => Math.max(1, turnOrRound(rules, state));
  const stepAt = ({ at, gameEvents }: Bookmark): number =>
    stepOf(
      events
        .filter((each, index) => (gameEvents ? index < gameEvents : (each.at ?? 0) < at))
        .reduce(
          (state, { event }) => rules.evolve(state, event),
          rules.initial(participants.length, options),
        ),
    );

  return bookmarks
    .toSorted((a, b) => a.at - b.at)
    .map((bookmark) => {
      const step = stepAt(bookmark);
      const { at, note } = bookmark;
      const text = namedAtTime(record, bookmark.text, at);
      return { kind: "bookmark", step, when: `${stepName(game)} ${step}`, text, note };
    });
}
