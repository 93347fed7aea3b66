import { createHmac } from "node:crypto";
import { MIXED_STYLE } from "@/lib/engine/bots/bot";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { SCENARIOS } from "@/lib/games/registry";
import { control, seatPerson } from "./controls";
import { join } from "./joining/join";
import { launch } from "./launch/launch";
import { SAMPLE_TABLES } from "./limits";
import type { LiveSession } from "./live-session";
import type { LiveSessions } from "./live-sessions";

/** A session in which bots are already playing the first game. */
export async function startSampleClass(
  sessions: LiveSessions,
  instructorId: string,
): Promise<LiveSession> {
  const [{ id, game }] = SCENARIOS;
  const { about } = game;
  const session = await sessions.create({ instructorId, title: "Sample class", simulated: true });
  const table = Array<null>(about.seats.preferred[0] ?? about.seats.min).fill(null);
  const launched = await launch(session, {
    number: 1,
    game: id,
    options: {},
    pace: "standard",
    minutes: about.minutes,
    bots: MIXED_STYLE,
    seating: Array.from({ length: SAMPLE_TABLES }, () => table),
  });
  if (!launched.ok) throw new Error(launched.reason);
  return session;
}

/** Seats the instructor in a bot's place, and gives the token of that seat. */
export async function takeSampleSeat(
  session: LiveSession,
  secret: string,
  tableId: string | null,
  id: string,
): Promise<Result<string>> {
  if (!session.row.simulated) return refuse("You can take a seat only in a sample class.");
  // The same token every time, so that the instructor is one person however often they sit down.
  const token = createHmac("sha256", secret).update(`seat ${session.row.id}`).digest("base64url");
  const person = await join(session, "Instructor", token);
  if (!person.ok) return person;
  const former = session.tableOf(person.value.id)?.table;
  const seat = former?.seatOf(person.value.id);
  if (former && seat && former.id !== tableId)
    await control(session, former.id, id, { type: "seat-bot", seat });
  const seated = await seatPerson(session, person.value.id, tableId, id);
  return seated.ok ? accept(token) : seated;
}
