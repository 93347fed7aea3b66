// A table that the app finds in its database, with talk in it.

import { chunk, range } from "es-toolkit";
import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { seededRandom } from "@/lib/engine/random";
import { launch } from "@/lib/sessions/launch/launch";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { rowOf } from "@/lib/tables/log/store";
import { findGame } from "../../support/games";
import { storeSession } from "../hall/stored";

export interface TalkPlan {
  /** A scenario's id. */
  game: string;
  /** How far Promotion has come, which fills its history. */
  turn?: number;
  /** The first student can read them all. One in three is private, where the game allows that. */
  messages: number;
}

export async function storeTalk(db: Database, { game, turn, messages }: TalkPlan) {
  const stored = await storeSession(db, { tables: 1, turn });
  const sessions = new LiveSessions(db, seededRandom(1));
  const session = (await sessions.find(stored.id))!;
  const people = [...session.participants.keys()];
  if (!turn) {
    const seating = [people.slice(0, findGame(game)!.about.seats.max)];
    const settings = { game, options: {}, minutes: null, bots: "mixed" };
    await launch(session, { ...settings, pace: "off", number: 1, seating });
  }
  const running = session.tables[0]!;
  const { table } = running;
  await running.submit(nanoid(), "instructor", { type: "set-pace", pace: "off" });

  const [reader, ...writers] = people.filter((person) => table.seatOf(person) !== null);
  const to = table.seatOf(reader!)!;
  const at = Date.now();
  const said = range(messages).map((index) => {
    const participantId = writers[index % writers.length]!;
    const seat = table.seatOf(participantId)!;
    const delivery =
      index % 3 === 0 && table.talkRules(seat).inPrivate
        ? { channel: { type: "private", to }, audience: [seat, to] }
        : { channel: { type: "table" }, audience: [] };
    const text = `Message ${index + 1}: what would you give me for it?`;
    return {
      id: nanoid(),
      tableId: table.id,
      participantId,
      seat,
      text,
      at: new Date(at),
      ...delivery,
    };
  });
  const lines = table.journal.of("public").filter(({ kind }) => kind === "line").length;
  await sessions.close();

  // They are stored all at once, since a person may say only so much in a minute.
  for (const data of chunk(said, 1000)) await db.message.createMany({ data });
  const entries = said.map(({ id, seat }, index) =>
    rowOf(table.id, {
      sequence: table.log.sequence + 1 + index,
      commandId: id,
      by: "person",
      seat,
      at,
      events: [],
    }),
  );
  for (const data of chunk(entries, 1000)) await db.entry.createMany({ data });
  return { ...stored, tokens: stored.tokens.slice(0, 1 + writers.length), table: table.id, lines };
}
