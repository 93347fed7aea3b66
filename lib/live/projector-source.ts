// All that the projector is sent. It only ever asks for a table's public view.

import { pick } from "es-toolkit";
import type { Progress } from "@/lib/engine/game";
import { alphabetical } from "@/lib/engine/phrase";
import { shownNames } from "@/lib/sessions/privacy/pseudonyms";
import { EVERYTHING, type LiveSession } from "@/lib/sessions/live-session";
import type { Table } from "@/lib/tables/table";
import type { Source } from "./frames";
import type { TableScene } from "./screens";
import { tableScene } from "./table-scene";

const SHOWN = ["number", "onPaper", "occupants", "stage", "status", "clock", "lastRound"] as const;

export interface ProjectedTable extends Pick<TableScene, (typeof SHOWN)[number]> {
  /** For finding one's table. They are in alphabetical order, which matches none to a seat. */
  names: string[];
  paused: boolean;
  /** Once the game is over, its text is the result. */
  progress: Progress;
}

export interface ProjectorScreen extends Pick<LiveSession["row"], "title" | "code" | "simulated"> {
  /** Of those who are here, in the order that they joined. */
  names: string[];
  activity: {
    title: string;
    launchedAt: number;
    message: string | null;
    tables: ProjectedTable[];
  } | null;
}

export function projectorSource(session: LiveSession): Source<ProjectorScreen> {
  return {
    screen() {
      const tables = session.tables.map(({ table }) => table);
      return {
        ...pick(session.row, ["title", "code", "simulated"]),
        names: [...session.participants.values()]
          .filter(({ id }) => session.presence.isHere(id))
          .map(({ name }) => name),
        activity: session.activity && {
          title: session.activity.game.about.title,
          launchedAt: tables[0]?.openedAt ?? 0,
          message: pauseMessage(tables),
          tables: session.tables.flatMap(
            (running) => running.attempt((table) => projected(session, table)) ?? [],
          ),
        },
      };
    },
    watch: (onChange) => session.watch(EVERYTHING, onChange),
    gapMs: 500,
    tickMs: 2000,
  };
}

function projected(session: LiveSession, table: Table): ProjectedTable {
  const scene = tableScene(session, table, "public", shownNames(session));
  const { status, view, doing, pause } = scene;
  const names = table.occupancy.seated
    .map(({ person }) => session.nameOf(person))
    .sort(alphabetical);
  const progress = status === "playing" ? table.game.progress(view) : { share: 1, text: doing };
  return { ...pick(scene, SHOWN), names, paused: pause !== null, progress };
}

/** The projector shows a pause's message only if every table in play has the same one. */
function pauseMessage(tables: Table[]): string | null {
  const [first, ...others] = tables.filter((table) => !table.isOver);
  const label = first?.clock.pause?.label;
  if (!label || others.some(({ clock }) => clock.pause?.label !== label)) return null;
  return first.userTexts.get(label) ?? null;
}
