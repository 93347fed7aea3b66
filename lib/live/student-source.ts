import { pick } from "es-toolkit";
import type { Seat } from "@/lib/engine/seat";
import { guessFor } from "@/lib/exports/present/guess";
import { checkFor } from "@/lib/sessions/launch/ready-check";
import type { LiveSession } from "@/lib/sessions/live-session";
import { afterGame } from "@/lib/sessions/survey/after-game";
import type { Table } from "@/lib/tables/table";
import type { Source } from "./frames";
import type { SeatScene, StudentScreen } from "./screens";
import { journalOf, tableScene } from "./table-scene";

export function studentSource(session: LiveSession, personId: string): Source<StudentScreen> {
  function atSeat<Value>(read: (table: Table, seat: Seat) => Value): Value | null {
    const running = session.tableOf(personId);
    const seat = running?.table.seatOf(personId);
    return running && seat ? running.attempt((table) => read(table, seat)) : null;
  }

  return {
    screen: () => ({
      ...pick(session.row, ["code", "title", "simulated"]),
      name: session.nameOf(personId),
      launched: session.tables.some(({ table }) => !table.isOver),
      unsaved: session.unsaved,
      readyCheck: checkFor(session, personId),
      guess: guessFor(session, personId),
      table: atSeat((table, seat) => seatScene(session, table, seat)),
      lostSeat: lostSeat(session, personId),
      afterGame: afterGame(session, personId),
    }),
    journal: () =>
      atSeat((table, seat) => ({
        ...journalOf(table, seat),
        content: table.game.content?.(seat, table.match.state),
      })),
    watch(onChange) {
      const endings = [session.watch(personId, onChange), session.presence.connect(personId)];
      return () => endings.forEach((end) => end());
    },
    gapMs: 0,
    tickMs: 5000,
  };
}

function lostSeat(session: LiveSession, personId: string): StudentScreen["lostSeat"] {
  if (session.tableOf(personId)) return null;
  for (const { table } of session.tables) {
    const seat = table.occupancy.ownSeat(personId);
    if (seat === null || table.isOver) continue;
    const { person, bot } = table.occupancy.occupant(seat);
    return {
      table: table.number,
      to: person !== null && bot === null ? session.nameOf(person) : null,
    };
  }
  return null;
}

export function seatScene(session: LiveSession, table: Table, seat: Seat): SeatScene {
  const { id, title, credit } = table.game.about;
  const person = table.occupancy.personAt(seat);
  return {
    ...tableScene(session, table, seat),
    game: { id, title, credit },
    seat,
    prompts: table.prompts(seat),
    missed: person === null ? [] : table.attention.participation.missedBy(person),
    talk: table.talkRules(seat),
    alliances: table.match.alliances.view(seat),
    announcement: table.controls.announcement,
    muted: table.controls.muted.has(seat),
    handRaised: table.attention.hands.has(seat),
  };
}
