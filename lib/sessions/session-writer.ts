// The ways to change a session. Each commits, then updates memory, then tells the watchers.

import type { Database } from "@/lib/db/database";
import type { Activity as ActivityRow, Prisma, Session } from "@/lib/db/generated/client";
import type { ParticipantUpdateInput, SessionUpdateInput } from "@/lib/db/generated/models";
import type { Random } from "@/lib/engine/random";
import type { TableStore } from "@/lib/tables/log/store";
import type { RunningTable } from "@/lib/tables/running-table";
import type { Activity, Participant, SessionServices } from "./live-session";
import { forgetErased } from "./privacy/forget";
import type { Question } from "./survey/form";
import { buildGame } from "@/lib/games/registry";

export interface SessionState {
  row: Session;
  /** In the order that they came. */
  participants: Map<string, Participant>;
  /** Every wording that the session's survey has had, oldest first. */
  questions: Question[];
  activity: Activity<RunningTable> | null;
}

/** Prisma would give up on a transaction after five seconds, which a long class list can take. */
const LONGEST_CHANGE_MS = 120_000;

interface Owner {
  /** Tells these people, and whoever watches the whole session. */
  tell(personIds: Iterable<string>): void;
  run(activity: Activity): Promise<void>;
}

export type Write<Value> = (db: Database) => Promise<Value>;

/** Only `LiveSession.change` hands it out, for the length of one turn. */
export class SessionWriter {
  constructor(
    private readonly state: SessionState,
    private readonly services: SessionServices,
    private readonly owner: Owner,
  ) {}

  get random(): Random {
    return this.services.random;
  }

  /** Seat codes are no part of the session's state, but a change may depend on one. */
  get seatCodes(): Pick<Database["seatCode"], "findUnique"> {
    return this.services.db.seatCode;
  }

  async update(data: SessionUpdateInput, told = this.everyone): Promise<void> {
    const where = { id: this.state.row.id };
    this.state.row = await this.services.db.session.update({ where, data });
    this.owner.tell(told);
  }

  async updateParticipant(
    id: string,
    data: ParticipantUpdateInput,
    told = this.everyone,
  ): Promise<void> {
    const where = { id };
    await this.saveParticipants(async (db) => [await db.participant.update({ where, data })], told);
  }

  /** Keeps the rows that `write` returns, and tells those people. It suits what a whole class does at once. */
  async saveParticipants(
    write: Write<Participant[]>,
    alsoTold: string[] = [],
  ): Promise<Participant[]> {
    const { participants } = this.state;
    const saved = await write(this.services.db);
    for (const person of saved) {
      const hasJustCome = Number(participants.get(person.id)?.joinedAt) !== Number(person.joinedAt);
      if (hasJustCome) participants.delete(person.id);
      participants.set(person.id, person);
    }
    this.owner.tell(new Set([...saved.map(({ id }) => id), ...alsoTold]));
    return saved;
  }

  async saveBookmarks(write: (store: TableStore) => Promise<void>): Promise<void> {
    await write(this.services.store);
    this.owner.tell([]);
  }

  async launch(activity: Activity, write: Write<unknown>): Promise<void> {
    await write(this.services.db);
    await this.owner.run(activity);
  }

  /** For any other change. It is one transaction, after which it reads the whole session again, and tells everyone. */
  async commit<Value>(write: (db: Prisma.TransactionClient) => Promise<Value>): Promise<Value> {
    const value = await this.services.db.$transaction(write, {
      timeout: LONGEST_CHANGE_MS,
      maxWait: LONGEST_CHANGE_MS,
    });
    await this.reload();
    return value;
  }

  /** Takes in what the database holds. False when the session is no longer there. */
  async reload(): Promise<boolean> {
    const { state, services } = this;
    const found = await services.db.session.findUnique({
      where: { id: state.row.id },
      include: {
        participants: { orderBy: { joinedAt: "asc" } },
        surveyQuestions: { orderBy: { serial: "asc" }, omit: { serial: true, sessionId: true } },
        activities: { orderBy: { number: "desc" }, take: 1 },
      },
    });
    if (!found) return false;
    const { participants, surveyQuestions, activities, ...row } = found;
    await forgetErased(services.db, state, participants);
    const before = this.everyone;
    state.row = row;
    state.participants = new Map(participants.map((person) => [person.id, person]));
    state.questions = surveyQuestions as Question[];
    const [latest] = activities;
    if (latest && latest.id !== state.activity?.id)
      await this.owner.run(await readActivity(services.store, latest));
    this.owner.tell(new Set([...before, ...this.everyone]));
    return true;
  }

  private get everyone(): string[] {
    return [...this.state.participants.keys()];
  }
}

export async function readActivity(store: TableStore, row: ActivityRow): Promise<Activity> {
  const { id, number, scenario, scenarioId } = row;
  const game = buildGame(row);
  return { id, number, scenario, scenarioId, game, tables: await store.load(id, game) };
}
