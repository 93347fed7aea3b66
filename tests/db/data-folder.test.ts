import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { openDatabase } from "@/lib/db/open";
import { bundle } from "../support/bundle.js";
import { temporaryFolder } from "../support/temporary-folder";

test("every acknowledged write survives kill -9, and none is left half done", async () => {
  const dataDir = temporaryFolder();
  const writer = await bundle("tests/db/endless-writer.ts");
  const acknowledged: string[] = [];
  for (const killAt of [1, 60, 200]) {
    const child = spawn(process.execPath, [writer, dataDir, String(killAt)], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    createInterface(child.stdout).on("line", (pair) => {
      if (acknowledged.push(pair) >= killAt) child.kill("SIGKILL");
    });
    expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  }

  const { db, close } = await openDatabase({ dataDir });
  const pairs = await db.secret.groupBy({ by: "value", _count: true });
  await close();
  expect(acknowledged.length).toBeGreaterThanOrEqual(200);
  expect(pairs.map(({ value }) => value)).toEqual(expect.arrayContaining(acknowledged));
  expect(pairs.filter(({ _count }) => _count !== 2)).toEqual([]);
});

test("a first start that was cut short does not spoil the next", async () => {
  const dataDir = temporaryFolder();
  mkdirSync(path.join(dataDir, "postgres.new"));
  writeFileSync(path.join(dataDir, "postgres.new", "PG_VERSION"), "");
  const { db, close } = await openDatabase({ dataDir });
  expect(await db.secret.count()).toBe(0);
  await close();
});

test("a damaged database is refused, and not replaced by an empty one", async () => {
  const dataDir = temporaryFolder();
  const cluster = path.join(dataDir, "postgres");
  mkdirSync(path.join(cluster, "base"), { recursive: true });
  const opening = openDatabase({ dataDir }).then(({ close }) => close());
  await expect(opening).rejects.toThrow(`Cannot open the database in ${dataDir}`);
  expect(readdirSync(cluster)).toEqual(["base"]);
});
