// Finds sessions, and keeps one Room for each that is in use.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { SessionUncheckedCreateInput } from "@/lib/db/generated/models";
import { secureRandom } from "@/lib/engine/random";
import { findGame } from "@/lib/games/registry";
import { TableStore } from "@/lib/tables/store";
import { newJoinCode } from "./join-code";
import { Room, type Activity, type RoomServices } from "./room";

export class Rooms {
  private readonly byId = new Map<string, Promise<Room | null>>();
  private readonly idsByCode = new Map<string, string>();
  private readonly services: RoomServices;

  constructor(
    private readonly db: Database,
    random = secureRandom,
  ) {
    this.services = { db, store: new TableStore(db), random };
  }

  async create(facts: Omit<SessionUncheckedCreateInput, "id" | "code">): Promise<Room> {
    try {
      const session = await this.db.session.create({ data: { ...facts, code: newJoinCode() } });
      const room = new Room(session, this.services);
      this.byId.set(session.id, Promise.resolve(room));
      return room;
    } catch (error) {
      if (isDuplicate(error)) return this.create(facts);
      throw error;
    }
  }

  async find(id: string): Promise<Room | null> {
    const loading = this.byId.get(id) ?? this.load(id);
    this.byId.set(id, loading);
    let room: Room | null = null;
    try {
      return (room = await loading);
    } finally {
      if (!room) this.byId.delete(id);
    }
  }

  async findByCode(code: string): Promise<Room | null> {
    const id =
      this.idsByCode.get(code) ??
      (await this.db.session.findUnique({ where: { code }, select: { id: true } }))?.id;
    if (!id) return null;
    this.idsByCode.set(code, id);
    return this.find(id);
  }

  /** Timers and bots need no open tab, so unfinished games go on as soon as the app starts. */
  async resumeUnfinished(): Promise<void> {
    const where = { activities: { some: { tables: { some: { over: false } } } } };
    for (const { id } of await this.db.session.findMany({ where, select: { id: true } })) {
      await this.find(id).catch((error: unknown) =>
        console.error("A session could not be opened.", error),
      );
    }
  }

  /** Any of a session's activities. The latest is the one in memory, so it is never behind. */
  async activity(room: Room, number: number): Promise<Activity | null> {
    if (room.activity?.number === number)
      return { ...room.activity, tables: room.tables.map(({ table }) => table) };
    const stored = await this.db.activity.findUnique({
      where: { sessionId_number: { sessionId: room.session.id, number } },
    });
    return stored && this.loadActivity(stored);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.byId.values()].map(async (room) => (await room)?.close()));
  }

  private async load(id: string): Promise<Room | null> {
    const found = await this.db.session.findUnique({
      where: { id },
      include: {
        participants: { orderBy: { joinedAt: "asc" } },
        activities: { orderBy: { number: "desc" }, take: 1 },
      },
    });
    if (!found) return null;
    const { participants, activities, ...session } = found;
    const room = new Room(session, this.services);
    for (const person of participants) room.people.set(person.id, person);
    if (activities[0]) await room.run(await this.loadActivity(activities[0]));
    await Promise.allSettled(
      room.tables.map((running) =>
        running.submit({ id: nanoid(), by: "timeout", order: { type: "recover" } }),
      ),
    );
    return room;
  }

  private async loadActivity({
    id,
    number,
    game: gameId,
  }: {
    id: string;
    number: number;
    game: string;
  }): Promise<Activity> {
    const game = findGame(gameId);
    if (!game) throw new Error(`This Corner Office does not have the game ${gameId}.`);
    return { id, number, game, tables: await this.services.store.load(id, game) };
  }
}
