import type { Seat } from "@/lib/engine/seat";
import { callTo } from "@/lib/sessions/launch/ready-check";
import { MOST_STREAMS } from "@/lib/sessions/limits";
import type { Room } from "@/lib/sessions/live-session";
import { afterGame } from "@/lib/sessions/survey/after-game";
import type { Table } from "@/lib/tables/table";
import type { Source } from "./frames";
import type { SeatScene, StudentScreen } from "./screens";
import { journalOf, tableScene } from "./table-scene";

export function studentSource(room: Room, personId: string): Source<StudentScreen> {
  function atSeat<Value>(read: (table: Table, seat: Seat) => Value): Value | null {
    const running = room.tableOf(personId);
    const seat = running?.table.seatOf(personId);
    return running && seat ? running.attempt((table) => read(table, seat)) : null;
  }

  return {
    screen: () => ({
      code: room.session.code,
      title: room.session.title,
      simulated: room.session.simulated,
      name: room.nameOf(personId),
      launched: room.tables.some(({ table }) => !table.isOver),
      unsaved: room.unsaved,
      call: callTo(room, personId),
      table: atSeat((table, seat) => seatScene(room, table, seat)),
      lostSeat: lostSeat(room, personId),
      afterGame: afterGame(room, personId),
    }),
    journal: () => atSeat(journalOf),
    watch(onChange) {
      const endings = [room.watch(personId, onChange), room.presence.connect(personId)];
      return () => endings.forEach((end) => end());
    },
    crowded: () => room.streamsOf(personId) >= MOST_STREAMS,
    gapMs: 0,
    tickMs: 5000,
  };
}

function lostSeat(room: Room, personId: string): StudentScreen["lostSeat"] {
  if (room.tableOf(personId)) return null;
  for (const { table } of room.tables) {
    const seat = table.occupancy.ownSeat(personId);
    if (seat === null || table.isOver) continue;
    const { person, bot } = table.occupancy.occupant(seat);
    return {
      table: table.number,
      to: person !== null && bot === null ? room.nameOf(person) : null,
    };
  }
  return null;
}

export function seatScene(room: Room, table: Table, seat: Seat): SeatScene {
  const { id, title, credit } = table.game.about;
  const holder = table.holders[seat - 1];
  return {
    ...tableScene(room, table, seat),
    game: { id, title, credit },
    seat,
    prompts: table.prompts(seat),
    missed:
      holder && "participant" in holder ? table.participation.missedBy(holder.participant) : [],
    talk: table.talkRules(seat),
    alliances: table.match.alliances.view(seat),
    announcement: table.announcement,
    muted: table.muted.has(seat),
    handRaised: table.hands.has(seat),
  };
}
