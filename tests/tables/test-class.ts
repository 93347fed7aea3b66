// Sessions on a real database, driven through the services that the server actions call.

import { nanoid } from "nanoid";
import { onTestFinished } from "vitest";
import type { Database } from "@/lib/db/database";
import { seededRandom } from "@/lib/engine/random";
import type { Result } from "@/lib/engine/result";
import { control } from "@/lib/sessions/controls";
import { join } from "@/lib/sessions/joining/join";
import { launch, type Launch } from "@/lib/sessions/launch/launch";
import type { LiveSession } from "@/lib/sessions/live-session";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import type { InstructorCommand, StudentCommand } from "@/lib/tables/requests";
import { holdTime } from "../support/time";

export function valueOf<Value>(result: Result<Value>) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

function openSessions(db: Database, seed: number) {
  const sessions = new LiveSessions(db, seededRandom(seed));
  onTestFinished(() => sessions.close());
  return sessions;
}

/** A session, with shorthands for its first table. Time stands still until a test moves it. */
export class TestClass {
  constructor(
    readonly db: Database,
    public sessions: LiveSessions,
    public session: LiveSession,
  ) {}

  static async open(
    db: Database,
    { people = 0, seed = 1, simulated = false, sessions = openSessions(db, seed) } = {},
  ) {
    holdTime();
    const { id } = await db.instructor.create({
      data: { email: `${nanoid()}@example.edu`, passwordHash: "" },
    });
    const made = new TestClass(
      db,
      sessions,
      await sessions.create({ instructorId: id, title: "Test", simulated }),
    );
    for (let count = 1; count <= people; count++) await made.join(`Student ${count}`);
    return made;
  }

  /** A class whose people all sit at one table. */
  static async playing(
    db: Database,
    { people = 5, seed = 1, ...plan }: { people?: number; seed?: number } & Partial<Launch> = {},
  ) {
    const made = await TestClass.open(db, { people, seed });
    valueOf(await made.launch(plan));
    return made;
  }

  async join(name: string, token = nanoid()) {
    return valueOf(await join(this.session, name, token));
  }

  launch(plan: Partial<Launch> = {}) {
    return launch(this.session, {
      number: (this.session.activity?.number ?? 0) + 1,
      game: "promotion",
      options: {},
      pace: "standard",
      minutes: null,
      bots: "mixed",
      seating: [[...this.session.participants.keys()]],
      ...plan,
    });
  }

  get running() {
    return this.session.tables[0]!;
  }

  get table() {
    return this.running.table;
  }

  personAt(seat: number) {
    return this.table.occupancy.personAt(seat)!;
  }

  /** The seats with a question that they must answer. */
  awaited() {
    return this.table.seats.filter((seat) =>
      this.table.prompts(seat).some(({ optional }) => !optional),
    );
  }

  request(seat: number, request: StudentCommand, id = nanoid()) {
    return this.running.request(this.personAt(seat), id, request);
  }

  /** What the seat would send to answer its first prompt. */
  answer(seat: number, choice: unknown): StudentCommand {
    return {
      type: "move",
      move: { type: "answer", prompt: this.table.prompts(seat)[0]!.id, choice },
    };
  }

  control(command: InstructorCommand) {
    return control(this.session, null, nanoid(), command);
  }

  /** Ends a timer as if its time had come. */
  expire() {
    const timer = this.table.clock.expiries()[0]!.id;
    return this.running.submit(nanoid(), "timeout", { type: "expire", timer });
  }

  /** Plays Promotion on until all but the active seat are asked to vote. */
  async reachVote() {
    for (;;) {
      const [seat] = this.awaited();
      const prompt = seat ? this.table.prompts(seat)[0] : undefined;
      if (prompt?.kind === "vote") return;
      const toTheVote = prompt?.choices.find((choice) =>
        /"play".*"(humor|broker|presentation)"/.test(JSON.stringify(choice)),
      );
      valueOf(
        toTheVote ? await this.request(seat!, this.answer(seat!, toTheVote)) : await this.expire(),
      );
    }
  }

  /** As a new start of the app would find it. */
  async restart() {
    await this.sessions.close();
    this.sessions = openSessions(this.db, 2);
    this.session = (await this.sessions.find(this.session.row.id))!;
  }

  lines(viewer: Parameters<TestClass["table"]["journal"]["of"]>[0]) {
    return this.table.journal.of(viewer).flatMap((item) => ("text" in item ? [item.text] : []));
  }
}
