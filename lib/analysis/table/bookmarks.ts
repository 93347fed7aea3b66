import type { Mark } from "@/lib/charts/description";
import type { Game } from "@/lib/engine/game";
import type { TableRecord } from "@/lib/engine/report/report";
import { namedAtTime } from "@/lib/engine/report/named-at";
import type { Bookmark } from "@/lib/tables/bookmark";

export const stepName = (game: Game): string => (game.turn ? "Turn" : "Round");

/**
 * A bookmark knows only its time, and one command can end a turn and begin the next. So its words are
 * looked for among that command's lines. Failing that, it has the turn in which the command came.
 */
export function bookmarkMarks(game: Game, record: TableRecord, bookmarks: Bookmark[]): Mark[] {
  const { participants, options, events } = record;
  const stepOf = (state: unknown): number => Math.max(1, game.turn?.(state) ?? game.round(state));
  let state = game.initial(participants.length, options);
  let next = 0;

  function stepAt({ at, text }: Bookmark): number {
    for (let each = events[next]; each && (each.at ?? 0) < at; each = events[++next]) {
      state = game.evolve(state, each.event);
    }
    let later = state;
    for (const { event } of events.slice(next).filter((each) => each.at === at)) {
      later = game.evolve(later, event);
      const notices = (["public", "instructor"] as const).map((to) =>
        game.notice(event, later, to),
      );
      if (notices.some((notice) => notice !== null && game.word(notice).text === text)) {
        return stepOf(later);
      }
    }
    return stepOf(state);
  }

  return bookmarks
    .toSorted((a, b) => a.at - b.at)
    .map((bookmark) => {
      const step = stepAt(bookmark);
      const { at, note } = bookmark;
      const text = namedAtTime(record, bookmark.text, at);
      return { kind: "bookmark", step, when: `${stepName(game)} ${step}`, text, note };
    });
}
