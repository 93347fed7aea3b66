// All that the projector is sent. It only ever asks for a table's public view.

import type { Progress } from "@/lib/engine/game";
import { alphabetical } from "@/lib/engine/phrase";
import { shownNames } from "@/lib/sessions/privacy/pseudonyms";
import { EVERYTHING, type Room } from "@/lib/sessions/live-session";
import type { Table } from "@/lib/tables/table";
import type { Source } from "./frames";
import type { TableScene } from "./screens";
import { tableScene } from "./table-scene";

export interface ProjectedTable extends Pick<
  TableScene,
  "number" | "sitters" | "stage" | "status" | "clock" | "lastRound"
> {
  /** For finding one's table. They are in alphabetical order, which matches none to a seat. */
  names: string[];
  paused: boolean;
  /** Once the game is over, its text is the result. */
  progress: Progress;
}

export interface ProjectorScreen {
  title: string;
  code: string;
  simulated: boolean;
  /** Of those who are here, in the order that they joined. */
  names: string[];
  activity: {
    title: string;
    launchedAt: number;
    message: string | null;
    tables: ProjectedTable[];
  } | null;
}

export function projectorSource(room: Room): Source<ProjectorScreen> {
  return {
    screen() {
      const { title, code, simulated } = room.session;
      const tables = room.tables.map(({ table }) => table);
      return {
        title,
        code,
        simulated,
        names: [...room.people.values()]
          .filter(({ id }) => room.presence.isHere(id))
          .map(({ name }) => name),
        activity: room.activity && {
          title: room.activity.game.about.title,
          launchedAt: tables[0]?.openedAt ?? 0,
          message: pauseMessage(tables),
          tables: room.tables.flatMap(
            (running) => running.attempt((table) => projected(room, table)) ?? [],
          ),
        },
      };
    },
    journal: () => null,
    watch: (onChange) => room.watch(EVERYTHING, onChange),
    gapMs: 500,
    tickMs: 2000,
  };
}

function projected(room: Room, table: Table): ProjectedTable {
  const { number, sitters, stage, status, clock, lastRound, pause, view, doing } = tableScene(
    room,
    table,
    "public",
    shownNames(room),
  );
  const names = table.holders
    .flatMap((holder) => ("participant" in holder ? room.nameOf(holder.participant) : []))
    .sort(alphabetical);
  const progress = status === "playing" ? table.game.progress(view) : { share: 1, text: doing };
  return {
    number,
    names,
    sitters,
    stage,
    status,
    clock,
    lastRound,
    paused: pause !== null,
    progress,
  };
}

/** Only a message to every table in play is the room's business. */
function pauseMessage(tables: Table[]): string | null {
  const [first, ...others] = tables.filter((table) => !table.isOver);
  const label = first?.clock.pause?.label;
  if (!label || others.some(({ clock }) => clock.pause?.label !== label)) return null;
  return first.labels.get(label) ?? null;
}
