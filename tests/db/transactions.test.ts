import { expect, test } from "vitest";
import { isDuplicate } from "@/lib/db/errors";
import { describeOnEachDatabase } from "../support/database/databases";

describeOnEachDatabase("a database", (db) => {
  const secret = (name: string) => ({ data: { name, value: "kept" } });
  const isStored = async (name: string) => (await db().secret.count({ where: { name } })) === 1;

  test("an error at COMMIT reaches the writer, and nothing is stored", async () => {
    await db().$executeRaw`CREATE TABLE late (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
    let reachedCommit = false;
    const write = db().$transaction(async (tx) => {
      await tx.secret.create(secret("beside a late error"));
      await tx.$executeRaw`INSERT INTO late VALUES (1), (1)`;
      reachedCommit = true;
    });
    await expect(write).rejects.toThrow(/unique/i);
    expect(reachedCommit).toBe(true);
    expect(await isStored("beside a late error")).toBe(false);
  });

  test("of writers who race for one key, one wins and the rest are told of a duplicate", async () => {
    const writes = Array.from({ length: 20 }, () => db().secret.create(secret("raced")));
    const outcomes = await Promise.all(writes.map((write) => write.then(() => "won", isDuplicate)));
    expect(outcomes.toSorted()).toEqual([...Array(19).fill(true), "won"]);
  });

  test("a rollback does not take another caller's write with it", async () => {
    let outside: Promise<unknown> | undefined;
    const abandoned = db().$transaction(async (tx) => {
      await tx.secret.create(secret("inside"));
      outside = Promise.resolve(db().secret.create(secret("outside")));
      await tx.$executeRaw`SELECT pg_sleep(0.05)`;
      throw new Error("changed my mind");
    });
    await expect(abandoned).rejects.toThrow("changed my mind");
    await outside;
    expect([await isStored("inside"), await isStored("outside")]).toEqual([false, true]);
  });

  test("a time is stored as the instant that it is, whatever the server's time zone", async () => {
    const createdAt = new Date("2026-03-29T01:30:00.123Z");
    await db().instructor.create({ data: { email: "a@example.org", passwordHash: "", createdAt } });
    const rows = await db()
      .$queryRaw`SELECT (extract(epoch FROM "createdAt") * 1000)::float8 AS ms FROM "Instructor"`;
    expect(rows).toEqual([{ ms: createdAt.getTime() }]);
    expect(await db().instructor.findFirst()).toMatchObject({ createdAt });
  });

  test("megabytes of text in any script come back unchanged", async () => {
    const value = "Łucja 王 🎲 '; --".repeat(200_000);
    await db().secret.create({ data: { name: "long", value } });
    const stored = await db().secret.findUniqueOrThrow({ where: { name: "long" } });
    expect(stored.value === value).toBe(true);
  });
});
