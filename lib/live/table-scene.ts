import { NO_TEXT } from "@/lib/engine/phrase";
import { STOPPED_EARLY } from "@/lib/engine/report/report";
import type { Seat, Viewer } from "@/lib/engine/seat";
import type { LiveSession } from "@/lib/sessions/live-session";
import { seatName } from "@/lib/tables/seats/names";
import type { Lineup } from "@/lib/tables/seats/occupancy";
import type { Table } from "@/lib/tables/table";
import { perSequence } from "./console/per-sequence";
import type { OccupantView, TableScene } from "./screens";

/** A table that has not moved gives the very same view, which the console's patch then skips. */
const readersView = perSequence(({ game, match }, reader) => game.view(match.state, reader));

export function tableScene(
  session: LiveSession,
  table: Table,
  viewer: Viewer,
  nameOf = session.nameOf,
): TableScene {
  const view =
    typeof viewer === "number"
      ? table.game.view(table.match.state, viewer)
      : readersView(table, viewer);
  const caption = table.game.caption(view, table.game.outcome(table.match.state));
  return {
    id: table.id,
    number: table.number,
    onPaper: table.onPaper,
    occupants: table.seats.map((seat) =>
      occupantAt(session, table, seat, table.occupancy.lineup, nameOf),
    ),
    seatChanges: table.occupancy.handovers.map(({ seat }, lineup) => ({
      seat,
      former: occupantAt(session, table, seat, lineup, nameOf),
    })),
    userTexts: Object.fromEntries(
      table.journal
        .textIdsSeenBy(viewer)
        .map((label) => [label, table.userTexts.get(label) ?? NO_TEXT]),
    ),
    view,
    ...caption,
    doing: table.controls.stopped ? STOPPED_EARLY : caption.doing,
    timers: table.clock.shownTimers(),
    clock: table.isOver ? null : table.clock.shownBell(),
    setBackMs: table.clock.setBackMs,
    lastRound: table.controls.lastRound,
    pause: table.isOver ? null : table.clock.pause,
    status: table.status,
  };
}

function occupantAt(
  session: LiveSession,
  table: Table,
  seat: Seat,
  lineup: Lineup,
  nameOf: LiveSession["nameOf"],
): OccupantView {
  const { occupancy } = table;
  const { person, bot } = occupancy.occupant(seat, lineup);
  const player = person === null ? null : occupancy.playerNumber(person);
  const expected = person !== null && bot === null && lineup === occupancy.lineup && !table.isOver;
  return {
    name: seatName(table, seat, nameOf, lineup),
    bot: bot !== null,
    away: expected && !table.onPaper && !session.presence.isHere(person),
    ...(player !== null && { player }),
  };
}

export function journalOf(
  table: Table,
  viewer: Viewer,
): { id: string; items: ReturnType<Table["journal"]["of"]> } {
  const { id, journal, occupancy } = table;
  const person = typeof viewer === "number" ? occupancy.occupant(viewer).person : null;
  const player = person === null ? 0 : occupancy.playerNumber(person);
  return { id: `${id}.${viewer}.${player}.${journal.edition}`, items: journal.of(viewer) };
}
