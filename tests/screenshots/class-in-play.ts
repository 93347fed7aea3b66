// A simulated class of Promotion, played at full speed through the app's own write path.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { dealStyles, MIXED_STYLE } from "@/lib/engine/bots/bot";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { seededRandom } from "@/lib/engine/random";
import { join } from "@/lib/sessions/joining/join";
import { launch } from "@/lib/sessions/launch/launch";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import type { RunningTable } from "@/lib/tables/running-table";
import { valueOf } from "../fixtures/stored";

const [TABLES, SEATS] = [12, 5];
const ROUND_SHOWN = 5;
export const FINISHED_TABLE = 4;

/** One table is played to its end. The rest stop in mid-game, the first at its student's turn. */
export async function playIntoMidGame(db: Database) {
  const sessions = new LiveSessions(db, seededRandom(1));
  const { id: instructorId } = await db.instructor.findFirstOrThrow();
  const session = await sessions.create({ instructorId, title: "Sample class", simulated: true });
  const token = nanoid();
  const student = valueOf(await join(session, "Ada", token));
  const seating = Array.from({ length: TABLES }, () => Array<string | null>(SEATS).fill(null));
  seating[0]![0] = student.id;
  const plan = { game: "promotion", options: {}, pace: "standard", minutes: 40, seating } as const;
  valueOf(await launch(session, { ...plan, number: 1, bots: MIXED_STYLE }));

  // The tables share their dice. By going alone, the student's gets the same game every time.
  const [first, ...others] = session.tables;
  await play(first!, 1, student.id);
  await Promise.all(others.map((running, index) => play(running, index + 2, student.id)));
  await sessions.close();
  return { ...session.row, token };
}

async function play(running: RunningTable, number: number, studentId: string) {
  const { table } = running;
  const { game, match } = table;
  const random = seededRandom(number);
  const styles = dealStyles(game, MIXED_STYLE, SEATS, random);
  const bots = new BotSchedule(game, match, random);
  const seat = table.seatOf(studentId) ?? (number % SEATS) + 1;
  const hasArrived = () =>
    number !== FINISHED_TABLE &&
    game.round(match.state) >= ROUND_SHOWN &&
    game.prompts(match.state, seat).some(({ kind }) => kind === "turn");

  for (let now = 0; !table.isOver && !hasArrived();) {
    const turn = bots.turns(styles, now).sort((a, b) => a.at - b.at)[0];
    if (turn) {
      now = turn.at;
      bots.complete(turn.body);
    }
    const body = turn?.body ?? { type: "expire", timer: table.clock.expiries()[0]!.id };
    // The table's own bots may get there first, and a refusal then does no harm.
    await running.submit(nanoid(), turn ? "bot" : "timeout", body);
  }
}
