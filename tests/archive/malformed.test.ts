// Files with a right checksum and wrong contents, taken into a database under caps on memory and time.

import { rmSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { MOST_PARTS, type Kind } from "@/lib/archive/limits";
import type { DatabaseLocation } from "@/lib/db/open";
import { valueOf } from "../fixtures/stored";
import { capped } from "../support/capped";
import { newDataFolder } from "../support/database/data-folder.js";
import { newServerDatabase, quickerDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { edited, fixture } from "./files";

const RUNS = Number(process.env.FUZZ_RUNS ?? 20);
const AWKWARD = ["", "\0", "\ud800", "infinity", "294276-01-01", 2 ** 40, null, [[]], undefined];

let location: DatabaseLocation;
const importer = capped<typeof import("./importer")>("tests/archive/importer.ts");
const take = (kind: Kind, file: Buffer) => importer("take", location, kind, file);

const withOpeningsAlone = (name: string) =>
  edited(fixture(name), ({ batches }) => {
    for (const batch of batches)
      if (batch.table === "Entry") batch.rows = batch.rows.filter(({ sequence }) => sequence === 1);
  });
const BACKUP = withOpeningsAlone("backup");
const SESSION = withOpeningsAlone("cook-the-books");

/** The file with one value replaced. */
function spoilt(file: Buffer) {
  const value = fc.oneof(fc.constantFrom<unknown>(...AWKWARD), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(fc.nat(), fc.nat(), value).map(([batch, column, replacement]) =>
    edited(file, ({ batches }) => {
      const [row = {}] = batches[batch % batches.length]!.rows;
      row[Object.keys(row)[column % Object.keys(row).length]!] = replacement;
    }),
  );
}

// Nothing here depends on the kind of database, so it runs on the quicker one.
beforeAll(async () => {
  const dataDir = quickerDatabase === "embedded" && (await newDataFolder());
  location = dataDir ? { dataDir } : { url: await newServerDatabase() };
  expect((await take("backup", BACKUP)).result.ok).toBe(true);
  return () => dataDir && rmSync(dataDir, { recursive: true });
});

test("a malformed session is refused with nothing changed, or else it opens", async () => {
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(spoilt(SESSION), async (file) => {
      const { result, changed } = await take("session", file);
      outcomes.add(result.ok);
      expect(changed).toBe(result.ok);
      if (result.ok) expect(await importer("openAndDelete", `${result.value}`)).not.toBeNaN();
      else expect(result).toEqual(refusal(/damaged|newer/));
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test("a session of too many parts is refused", async () => {
  const crowded = edited(SESSION, ({ batches }) => {
    const rows = Array.from({ length: MOST_PARTS }, (_, at) => ({ id: `${at}`.padEnd(20, "x") }));
    batches.push({ table: "Participant", rows });
  });
  expect(await take("session", crowded)).toEqual({
    result: refusal(/can hold 20,000 people, tables and questions at most/),
    changed: false,
  });
});

/** The session with one table's log made longer, by entries of 4 kB each. */
const lengthened = (entries: number) =>
  edited(SESSION, ({ batches, rowsOf }) => {
    const [opening] = rowsOf("Entry");
    const events = [{ type: "table/announced", label: "a".repeat(4000) }];
    for (let at = 0; at < entries; at += 100) {
      const rows = Array.from({ length: 100 }, (_, index) => at + index + 2).map((sequence) => ({
        ...{ ...opening, sequence, commandId: `${sequence}`, events },
      }));
      batches.push({ table: "Entry", rows });
    }
  });

test("a session is refused if the heap could not hold it, and opens if it is just within", async () => {
  expect(await take("session", lengthened(16_000))).toEqual({
    result: refusal(/needs \d+ MB of memory to open, and the app has \d+ MB/),
    changed: false,
  });
  const { result } = await take("session", lengthened(9600));
  expect(await importer("openAndDelete", `${valueOf<unknown>(result)}`)).not.toBeNaN();
}, 120_000);

test("a malformed backup is refused with nothing changed, or else restored", async () => {
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(spoilt(BACKUP), async (file) => {
      const taken = await take("backup", file);
      outcomes.add(taken.result.ok);
      if (!taken.result.ok)
        expect(taken).toEqual({ result: refusal(/damaged|newer/), changed: false });
    }),
    { seed: 1, numRuns: RUNS / 2 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});
