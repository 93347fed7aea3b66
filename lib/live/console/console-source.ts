import { setImmediate as nextTurn } from "node:timers/promises";
import { chunk, pick } from "es-toolkit";
import type { Reader } from "@/lib/analysis/measures/known";
import { answersIn } from "@/lib/sessions/launch/ready-check";
import { lessonOf } from "@/lib/sessions/lesson/lesson";
import { progressOf } from "@/lib/sessions/lesson/preparation";
import { planRevision } from "@/lib/sessions/seating/stored-plan";
import { shownNames } from "@/lib/sessions/privacy/pseudonyms";
import { EVERYTHING, type LiveSession } from "@/lib/sessions/live-session";
import { joinStatusOf } from "@/lib/sessions/joining/join-status";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import {
  SECRETS_MS,
  type ConsoleScreen,
  type ParticipantView,
  type WatchedActivity,
  type WatchedTable,
} from "./console-screen";
import { experimentIn } from "./experiment";
import { shownBookmarks } from "./bookmarks";
import { feedOf } from "./feed";
import type { Source } from "../frames";
import { needsOf } from "./needs";
import { detailOf } from "./table-detail";
import { insightOf } from "./table-insight";
import { journalOf, tableScene } from "../table-scene";

const MOMENTS_A_CARD = 3;
const TABLES_A_STEP = 12;

export interface ConsoleQuery {
  /** The number of the table whose whole history is wanted. */
  table?: number;
  /** When secrets were asked for, on the server's clock. */
  secretsFrom?: number;
}

export function consoleSource(
  session: LiveSession,
  { table: open, secretsFrom = 0 }: ConsoleQuery = {},
): Source<ConsoleScreen> {
  const secretsUntil = lapseOfSecrets(session, secretsFrom);
  const viewer = (): Reader => (uptime().now() < secretsUntil ? "instructor" : "public");
  const opened = (): Table | undefined =>
    session.tables.find(({ table }) => table.number === open)?.table;
  return {
    screen() {
      const as = viewer();
      const table = opened();
      const { revision, games } = lessonOf(session.row);
      return {
        ...pick(session.row, ["id", "title", "code", "simulated", "locked", "pseudonyms"]),
        unsaved: session.unsaved,
        people: attendees(session),
        answers: answersIn(session),
        planRevision: planRevision(session),
        lesson: { revision, games: games.length },
        activity: watchedActivity(session, as),
        detail: table ? detailOf(table, as, namesAt(session, table)) : null,
        secretsUntil: as === "instructor" ? uptime().onWall(secretsUntil) : null,
      };
    },
    journal() {
      const table = opened();
      return table ? journalOf(table, viewer()) : null;
    },
    // Reading every table of a hall at once would hold up the moves that come meanwhile.
    async prepare() {
      for (const some of chunk([...session.tables], TABLES_A_STEP)) {
        for (const running of some) running.attempt((table) => insightOf(table, viewer()));
        await nextTurn();
      }
    },
    watch: (onChange) => session.watch(EVERYTHING, onChange),
    gapMs: 300,
    tickMs: 1000,
  };
}

function attendees(session: LiveSession): ParticipantView[] {
  const people = [...session.participants.values()].filter(({ erased }) => !erased);
  return people.map((person) => ({
    ...pick(person, ["id", "name", "group", "extraTime"]),
    joinStatus: joinStatusOf(person),
    listed: person.listedName !== null,
    enrolled: person.studentId !== null,
    here: session.presence.isHere(person.id),
    inSurvey: session.surveys.isBegunBy(person.id),
    table: session.tableOf(person.id)?.table.number ?? null,
    prepared: progressOf(person),
  }));
}

function watchedActivity(session: LiveSession, viewer: Reader): WatchedActivity | null {
  if (!session.activity) return null;
  const { number, game } = session.activity;
  const drawn = session.tables.flatMap(
    (running) =>
      running.attempt((table) => ({ table, watched: watchedTable(session, table, viewer) })) ?? [],
  );
  return {
    number,
    game: { id: game.about.id, title: game.about.title, freeForm: game.about.freeForm },
    awaitsReveal: session.tables.some(({ table }) => table.awaitsReveal),
    tables: drawn.map(({ watched }) => watched),
    experiment: experimentIn(session.activity),
    needs: needsOf(session),
    feed: feedOf(
      session.activity,
      drawn.map(({ table }) => table),
      viewer,
    ),
  };
}

/** In play the instructor must know whom to help. A named result would unmask the slides. */
function namesAt(session: LiveSession, table: Table): LiveSession["nameOf"] {
  return table.isOver ? shownNames(session) : session.nameOf;
}

function watchedTable(session: LiveSession, table: Table, viewer: Reader): WatchedTable {
  const scene = tableScene(session, table, viewer, namesAt(session, table));
  const { coalitions, moments } = insightOf(table, viewer);
  return {
    ...scene,
    pace: table.controls.pace,
    muted: [...table.controls.muted],
    waitingSince: table.onPaper ? table.attention.attendedAt : table.attention.question.since,
    awaited: table.isOver ? [] : table.game.awaited(scene.view),
    coalitions: coalitions.map(({ evidence, ...coalition }) => coalition),
    moments: moments.slice(-MOMENTS_A_CARD),
    bookmarks: shownBookmarks(table, viewer),
  };
}

/**
 * A console repeats the time of its request with every poll, and the clock may have changed since
 * then.
 */
const lapses = new WeakMap<LiveSession, Map<number, number>>();

/** The uptime at which to hide the secrets that were asked for at `askedAt` on the wall clock. */
function lapseOfSecrets(session: LiveSession, askedAt: number): number {
  const known = lapses.get(session) ?? new Map<number, number>();
  const lapse =
    known.get(askedAt) ?? uptime().now() + Math.min(0, askedAt - Date.now()) + SECRETS_MS;
  lapses.set(session, known.set(askedAt, lapse));
  return lapse;
}
