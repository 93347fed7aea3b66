// A session that the app finds in its database: games that bots played, stored as people's moves.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { openDatabase } from "@/lib/db/open";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import type { Game } from "@/lib/engine/game";
import { findScenario } from "@/lib/games/registry";
import { seededRandom, type Random } from "@/lib/engine/random";
import { join } from "@/lib/sessions/joining/join";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { rowOf } from "@/lib/tables/log/store";
import type { App } from "../support/app";

interface StoredGame {
  game: string;
  /** How many tables have ended. */
  ended: number;
  /** How many more have only just begun, with no timers. */
  begun?: number;
  /** Tables take these in turn. */
  options?: object[];
}

export interface StoredClass {
  title: string;
  seats: number;
  /** These sit first. */
  names?: string[];
  games: StoredGame[];
}

const MOVE_MS = 3000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Stops the app, gives its first instructor these sessions, and starts it again. */
export async function storeClasses(app: App, classes: StoredClass[]) {
  await app.kill("SIGTERM");
  const { db, close } = await openDatabase({ dataDir: app.dataDir });
  const random = seededRandom(3);
  const stored = [];
  for (const each of classes) stored.push(await storeClass(db, each, random));
  await close();
  await app.restart();
  return stored;
}

export async function storeClass(db: Database, plan: StoredClass, random: Random) {
  const { title, seats, names = [], games } = plan;
  const sessions = new LiveSessions(db);
  const { id: instructorId } = await db.instructor.findFirstOrThrow();
  const session = await sessions.create({ instructorId, title });
  const tableCount = Math.max(...games.map(({ ended, begun = 0 }) => ended + begun));
  const tokens = Array.from({ length: tableCount * seats }, () => nanoid());
  const people: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const joined = await join(session, names[index] ?? `Pupil ${index + 1}`, token);
    if (!joined.ok) throw new Error(joined.reason);
    people.push(joined.value.id);
  }
  await sessions.close();

  const { id: sessionId, code } = session.row;
  for (const [index, { game: id, ended, begun = 0, options: sets = [{}] }] of games.entries()) {
    const { game, scenario } = findScenario(id) as { game: Game; scenario: object };
    const activityId = nanoid();
    await db.activity.create({
      data: { id: activityId, sessionId, number: index + 1, game: id, scenario },
    });
    for (let number = 1; number <= ended + begun; number++) {
      const [tableId, over] = [nanoid(), number <= ended];
      const options = game.options.parse(sets[(number - 1) % sets.length]);
      const styles = dealStyles(game, "mixed", seats, random);
      const { events } = playOut(game, { number, options, styles, random });
      const holders = people
        .slice((number - 1) * seats, number * seats)
        .map((participant) => ({ participant }));
      const opening = { type: "table/opened", options, pace: "off", minutes: null, holders };
      const dealt = events.findIndex(({ by }) => by !== "instructor");
      const commands = [
        [opening, ...events.slice(0, dealt).map(({ event }) => event)],
        ...(over ? events.slice(dealt).map(({ event }) => [event]) : []),
      ];
      const start = Date.now() - (over ? DAY_MS : 0);
      await db.table.create({ data: { id: tableId, activityId, number, over } });
      await db.entry.createMany({
        data: commands.map((events, at) =>
          rowOf(tableId, {
            sequence: at + 1,
            commandId: `command-${at}`,
            by: at === 0 ? "instructor" : "person",
            seat: null,
            at: start + at * MOVE_MS,
            events,
          }),
        ),
      });
    }
  }
  return { id: sessionId, code, tokens };
}
