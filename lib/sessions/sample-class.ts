import { createHmac } from "node:crypto";
import { MIXED_STYLE } from "@/lib/engine/bots/bot";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { SCENARIOS } from "@/lib/games/registry";
import { control, seatPerson } from "./controls";
import { join } from "./joining/join";
import { launch, type Launch } from "./launch/launch";
import { SAMPLE_TABLES } from "./limits";
import type { LiveSession } from "./live-session";
import type { LiveSessions } from "./live-sessions";

function botsPlay(number: number): Launch {
  const [{ id, game }] = SCENARIOS;
  const { seats, minutes } = game.about;
  const table = Array<null>(seats.preferred[0] ?? seats.min).fill(null);
  const seating = Array.from({ length: SAMPLE_TABLES }, () => table);
  return { number, game: id, options: {}, pace: "standard", minutes, bots: MIXED_STYLE, seating };
}

/** A session in which bots have just finished the first game. */
export async function startSampleClass(
  sessions: LiveSessions,
  instructorId: string,
): Promise<LiveSession> {
  // Like an import, it is hidden until it is whole, and is cleared away if it never is.
  const session = await sessions.create({
    instructorId,
    title: "Sample class",
    simulated: true,
    importingSince: new Date(),
  });
  const launched = await launch(session, { ...botsPlay(1), playedAhead: true });
  if (!launched.ok) throw new Error(launched.reason);
  await session.update({ importingSince: null });
  return session;
}

/** Launches the sample class's game again, as its activity `number`, to be played in real time. */
export async function launchLiveSample(session: LiveSession, number: number): Promise<Result> {
  if (!session.row.simulated) return refuse("Bots play by themselves only in a sample class.");
  return launch(session, botsPlay(number));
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
