import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { CHORES } from "@/lib/db/embedded";
import { openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";
import { bundle } from "../support/bundle.js";
import { newDataFolder } from "../support/database/data-folder.js";
import { temporaryFolder } from "../support/temporary-folder";

const folder = await newDataFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("every acknowledged write survives kill -9, and none is left half done", async () => {
  const writer = await bundle("tests/db/endless-writer.ts");
  const acknowledged: string[] = [];
  // Recovery flushes every file and folder, which is where Windows is stricter than the others.
  const windows = ["--import", pathToFileURL(projectPath("tests/db/flush-like-windows.js")).href];
  for (const killAt of [1, 100]) {
    const child = spawn(process.execPath, [...windows, writer, folder, String(killAt), "3"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    createInterface(child.stdout).on("line", (pair) => {
      if (acknowledged.push(pair) >= killAt) child.kill("SIGKILL");
    });
    expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  }

  const { db, close } = await openDatabase({ dataDir: folder });
  const pairs = await db.secret.groupBy({ by: "value", _count: true });
  await close();
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);
  expect(pairs.map(({ value }) => value)).toEqual(expect.arrayContaining(acknowledged));
  expect(pairs.filter(({ _count }) => _count !== 2)).toEqual([]);
});

test("a write is flushed to the disk before it is acknowledged", async () => {
  const writer = await bundle("tests/db/endless-writer.ts");
  const spy = pathToFileURL(projectPath("tests/db/print-flushes.js")).href;
  const child = spawn(process.execPath, ["--import", spy, writer, folder, "flushed", "1"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => {
    lines.push(line);
    if (line === "flushed-0-20") child.kill("SIGKILL");
  });
  await once(child, "close");

  const beforeEachAnswer = lines.flatMap((line, at) =>
    /^flushed/.test(line) ? lines[at - 1] : [],
  );
  expect(beforeEachAnswer.length).toBeGreaterThan(20);
  expect(new Set(beforeEachAnswer)).toEqual(new Set(["the log was flushed"]));
});

test("the folder stops growing when as much is deleted as is written", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { db, close } = await openDatabase({ dataDir: folder });
  const megabytes = () =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((file) => statSync(path.join(folder, file)).size / 2 ** 20)
      .reduce((sum, size) => sum + size);
  const sizes = [];
  for (let hour = 0; hour < 6; hour++) {
    await db.$executeRaw`INSERT INTO "Secret"
      SELECT n, repeat('x', 1900) FROM generate_series(1, 8000) AS n`;
    await db.$executeRaw`DELETE FROM "Secret" WHERE value LIKE 'xxx%'`;
    vi.advanceTimersByTime(CHORES.VACUUM);
    await db.secret.count();
    sizes.push(megabytes());
  }
  await close();

  // The last three rounds wrote 45 MB of rows, and as much again of log. A log file is 16 MB.
  expect(sizes[5]! - sizes[2]!).toBeLessThan(20);
});

test("a first start that was cut short does not spoil the next", async () => {
  const dataDir = temporaryFolder();
  mkdirSync(path.join(dataDir, "postgres.new"));
  writeFileSync(path.join(dataDir, "postgres.new", "PG_VERSION"), "");
  const { db, close } = await openDatabase({ dataDir });
  expect(await db.secret.count()).toBe(0);
  await close();
});

test("another PostgreSQL's folder is left alone, with the way to move its data", async () => {
  const dataDir = temporaryFolder();
  const cluster = path.join(dataDir, "postgres");
  mkdirSync(cluster);
  writeFileSync(path.join(cluster, "PG_VERSION"), "16\n");
  await expect(openDatabase({ dataDir })).rejects.toThrow(/PostgreSQL 16's format.*Make a backup/);
  expect(readdirSync(cluster)).toEqual(["PG_VERSION"]);
});

test("a damaged database is refused, and not replaced by an empty one", async () => {
  const dataDir = temporaryFolder();
  const cluster = path.join(dataDir, "postgres");
  mkdirSync(path.join(cluster, "base"), { recursive: true });
  const opening = openDatabase({ dataDir }).then(({ close }) => close());
  await expect(opening).rejects.toThrow(`Cannot open the database in ${dataDir}`);
  expect(readdirSync(cluster)).toEqual(["base"]);
});
