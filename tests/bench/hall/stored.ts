// Sessions that the app finds in its database, played through the real write path with no waiting.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { View } from "@/lib/games/promotion/view";
import { join } from "@/lib/sessions/joining/join";
import { launch } from "@/lib/sessions/launch/launch";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import type { Command } from "@/lib/tables/commands";
import type { RunningTable } from "@/lib/tables/running-table";
import { choose, OPTIONS } from "./policy";

export const SEATS = 5;

export interface SessionPlan {
  tables: number;
  /** How far its game has come. With none, it has not been launched. */
  turn?: number;
  /** Whether the bell then ended it. */
  ended?: boolean;
}

export interface Stored {
  id: string;
  code: string;
  tokens: string[];
}

export async function storeSession(db: Database, plan: SessionPlan): Promise<Stored> {
  const random = seededRandom(1);
  const sessions = new LiveSessions(db, random);
  const { id: instructorId } = await db.instructor.findFirstOrThrow();
  const session = await sessions.create({ instructorId, title: "Benchmark" });
  const tokens = Array.from({ length: plan.tables * SEATS }, () => nanoid());
  for (const [index, token] of tokens.entries()) await join(session, `Student ${index + 1}`, token);

  if (plan.turn) {
    const people = [...session.participants.keys()];
    const seating = Array.from({ length: plan.tables }, () => people.splice(0, SEATS));
    const settings = { game: "promotion", options: OPTIONS, minutes: null, bots: "mixed" };
    await launch(session, { ...settings, pace: "standard", number: 1, seating });
    await Promise.all(session.tables.map((running) => play(running, plan, random)));
  }
  await sessions.close();
  return { id: session.row.id, code: session.row.code, tokens };
}

async function play(running: RunningTable, { turn = 0, ended }: SessionPlan, random: Random) {
  const { table } = running;
  const viewFor = (seat: number) => table.game.view(table.match.state, seat) as View;
  const submit = (by: "person" | "timeout", body: Command) => running.submit(nanoid(), by, body);

  function step() {
    const prompt = table.seats
      .flatMap((seat) => table.prompts(seat))
      .find((each) => !each.optional);
    if (!prompt || prompt.kind === "challenge")
      return submit("timeout", { type: "expire", timer: table.clock.expiries()[0]!.id });
    const { id, seat } = prompt;
    const choice = choose(viewFor(seat), prompt, 0.8, random);
    return submit("person", { type: "move", seat, move: { type: "answer", prompt: id, choice } });
  }

  while (!table.isOver && viewFor(1).turn < turn) await step();
  if (table.isOver && !ended) throw new Error(`A game was won before turn ${turn}.`);
  if (!ended) return;
  await submit("timeout", { type: "last-round" });
  while (!table.isOver) await step();
}
