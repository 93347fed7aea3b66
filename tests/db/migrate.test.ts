import { beforeAll, beforeEach, expect, test } from "vitest";
import type { Backend } from "@/lib/db/database";
import { startInFolder } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";
import { connectToServer } from "@/lib/db/server";
import { onNewDataFolder } from "../support/database/data-folder.js";
import { describeEachKind, newServerDatabase } from "../support/database/databases";

const first = { name: "1_first", sql: "CREATE TABLE runs (n int); INSERT INTO runs VALUES (1)" };
const second = { name: "2_second", sql: "INSERT INTO runs VALUES (2)" };
const broken = { name: "3_broken", sql: "DROP TABLE missing" };

describeEachKind("migrating", (kind) => {
  let pool: Backend["pool"];
  beforeAll(async () => {
    const backend = await (kind === "server"
      ? connectToServer(await newServerDatabase())
      : onNewDataFolder(startInFolder));
    pool = backend.pool;
    return () => backend.close();
  });
  beforeEach(async () => {
    await pool.query("DROP TABLE IF EXISTS runs, _prisma_migrations");
  });
  const runs = async () => (await pool.query("SELECT n FROM runs")).rows.map(({ n }) => n);

  test("an upgrade applies only what is new", async () => {
    await migrate(pool, [first]);
    await migrate(pool, [first, second]);
    await migrate(pool, [first, second]);
    expect(await runs()).toEqual([1, 2]);
  });

  test("starts at the same moment apply each migration once", async () => {
    await Promise.all([1, 2, 3].map(() => migrate(pool, [first, second])));
    expect(await runs()).toEqual([1, 2]);
  });

  test("an upgrade that fails part of the way changes nothing", async () => {
    await migrate(pool, [first]);
    await expect(migrate(pool, [first, second, broken])).rejects.toThrow(
      'Cannot bring the database up to date (table "missing" does not exist).',
    );
    expect(await runs()).toEqual([1]);
    await migrate(pool, [first, second]);
    expect(await runs()).toEqual([1, 2]);
  });

  test("an older version refuses a newer one's database", async () => {
    await migrate(pool, [first, second]);
    await expect(migrate(pool, [first])).rejects.toThrow(/newer Corner Office .* 2_second/);
  });
});
