import { NO_TEXT } from "@/lib/engine/phrase";
import { STOPPED_EARLY } from "@/lib/engine/report";
import type { Viewer } from "@/lib/engine/seat";
import type { Room } from "@/lib/sessions/room";
import { seatName } from "@/lib/tables/names";
import type { Table } from "@/lib/tables/table";
import { perSequence } from "./per-sequence";
import type { TableScene } from "./screens";

/** A table that has not moved gives the very same view, which the console's patch then skips. */
const readersView = perSequence(({ game, match }, reader) => game.view(match.state, reader));

export function tableScene(room: Room, table: Table, viewer: Viewer): TableScene {
  const view =
    typeof viewer === "number"
      ? table.game.view(table.match.state, viewer)
      : readersView(table, viewer);
  const caption = table.game.caption(view);
  return {
    id: table.id,
    number: table.number,
    sitters: table.holders.map((holder, index) => ({
      name: seatName(table, index + 1, room.nameOf),
      bot: "bot" in holder,
      away: "participant" in holder && !table.isOver && !room.presence.isHere(holder.participant),
    })),
    labels: Object.fromEntries(
      table.journal
        .labelsSeenBy(viewer)
        .map((label) => [label, table.labels.get(label) ?? NO_TEXT]),
    ),
    view,
    ...caption,
    doing: table.stopped ? STOPPED_EARLY : caption.doing,
    timers: table.clock.shownTimers(),
    clock: table.isOver ? null : table.clock.shownBell(),
    lastRound: table.lastRound,
    pause: table.isOver ? null : table.clock.pause,
    status: table.status,
  };
}

export function journalOf(
  table: Table,
  viewer: Viewer,
): { id: string; items: ReturnType<Table["journal"]["of"]> } {
  const { id, journal } = table;
  return { id: `${id}.${viewer}.${journal.edition}`, items: journal.of(viewer) };
}
