// What happens while a backup is being read is not in it, and does not wait for it.

import { expect, test, vi } from "vitest";
import { makeBackup } from "@/lib/archive/backup";
import * as file from "@/lib/archive/file";
import { deleteSession } from "@/lib/sessions/lifecycle";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import { describeOnEachDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";
import { everything, restoreBytes } from "./files";

const say = (text: string) => ({ type: "say", channel: { type: "table" }, text }) as const;

describeOnEachDatabase("a backup's moment", (db) => {
  async function talkingClass() {
    const game = await TestClass.playing(db());
    valueOf(await game.request(1, say("Before the backup")));
    return game;
  }

  /** The backup stands still after its first batch until `meanwhile` is done. Gives what it restores. */
  async function backUpWhile(game: TestClass, meanwhile: () => Promise<unknown>) {
    const { pack } = file;
    async function* interrupted(tables: AsyncIterable<string>[]) {
      let done: Promise<unknown> | undefined;
      for (const batches of tables) {
        for await (const batch of batches) {
          yield batch;
          await (done ??= meanwhile());
        }
      }
    }
    const packing = vi
      .spyOn(file, "pack")
      .mockImplementationOnce((kind, ...tables) => pack(kind, interrupted(tables)));
    const before = await everything(db());
    const backup = valueOf(await makeBackup(db()).finally(() => packing.mockRestore()));
    await game.sessions.close();
    const after = await everything(db());
    expect(after).not.toEqual(before);
    expect(await db().$queryRaw`SELECT 1 FROM pg_class WHERE relpersistence = 't'`).toEqual([]);
    valueOf(await restoreBytes(db(), backup));
    return { before, after, restored: await everything(db()) };
  }

  test("leaves out the talk, the erasure and the launch that came after it", async () => {
    const game = await talkingClass();
    const { before, restored } = await backUpWhile(game, async () => {
      valueOf(await game.request(2, say("During the backup")));
      valueOf(await erasePerson(game.session, game.personAt(1)));
      await game.join("Latecomer");
      const here = [...game.session.participants.values()].filter(({ erased }) => !erased);
      valueOf(await game.launch({ seating: [here.map(({ id }) => id)] }));
    });
    expect(restored).toEqual(before);
  });

  test("is before or after the deletion of a session, and never between", async () => {
    const game = await talkingClass();
    const remove = () => deleteSession(game.sessions, game.session);
    const { before, after, restored } = await backUpWhile(game, remove);
    expect([before, after]).toContainEqual(restored);
  });

  test("is before or after the deletion of a slide with its picture", async () => {
    const game = await talkingClass();
    await db().slidePicture.create({ data: { sessionId: game.session.row.id, jpeg: "AAAA" } });
    const { before, after, restored } = await backUpWhile(game, async () => {
      await game.session.update({ title: "Without the slide" });
      await db().slidePicture.deleteMany();
    });
    expect([before, after]).toContainEqual(restored);
  });

  test("holds logs and tables that take many slices, even beside another backup", async () => {
    const game = await talkingClass();
    await game.sessions.close();
    const tableId = game.table.id;
    await db()
      .$executeRaw`INSERT INTO "Entry" ("tableId", sequence, "commandId", by, at, format, events)
      SELECT ${tableId}, 10 + n, n, 'person', now(), 1, '[]' FROM generate_series(1, 2100) n`;
    await db().$executeRaw`INSERT INTO "UserText" ("tableId", id, text)
      SELECT ${tableId}, n, repeat('word ', 40) FROM generate_series(1, 2100) n`;
    const before = await everything(db());
    const backups = await Promise.all([makeBackup(db()), makeBackup(db())]);
    valueOf(await restoreBytes(db(), backups.map(valueOf)[1]!));
    expect(await everything(db())).toEqual(before);
  });
});
