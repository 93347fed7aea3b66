import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { LIMITS, type Kind } from "@/lib/archive/limits";
import { upToDate } from "@/lib/archive/versions";
import { capped } from "../support/capped";
import { refusal } from "../support/refusal";
import { contentsOf, fixture } from "./files";
import { batchesOf } from "./importer";

const FILE = fixture("cook-the-books");
const TEXT = gunzipSync(FILE).toString();
const HEADER = TEXT.slice(0, TEXT.indexOf("\n") + 1);
const { header, batches } = contentsOf(FILE);
const WHOLE = { ok: true, value: batches.map((batch) => upToDate(batch, header.format as number)) };

const importer = capped<typeof import("./importer")>("tests/archive/importer.ts");
const read = (bytes: Uint8Array, kind?: Kind) => importer("batchesOf", bytes, kind);

/** A file that unpacks to its header and so many copies of a text. */
const repeating = (text: string, copies: number, header = HEADER) =>
  Buffer.concat([gzipSync(header), ...Array<Buffer>(copies).fill(gzipSync(text))]);

test.each([
  ["padded, as from a tape or a disk image", Buffer.concat([FILE, Buffer.alloc(512)])],
  ["opened on Windows and packed again", gzipSync(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
])("a file %s reads the same", async (_, bytes) => {
  expect(await read(bytes)).toEqual(WHOLE);
});

test.each([
  ["nothing", Buffer.alloc(0), /is empty/],
  ["half a download", FILE.subarray(0, FILE.length / 2), /damaged \(it ends too soon\)/],
  ["a file saved as text", Buffer.concat([FILE, Buffer.from("\r\n")]), /have been altered/],
  ["a zip of the file", zipSync({ "class.corneroffice": FILE }), /zip .* take that out/],
  ["a sign-in page", Buffer.from("<!doctype html>"), /not a file as Corner Office saves it/],
  ["another program's gzip", gzipSync("COPY people FROM stdin;\n"), /not a file as/],
  ["a backup", fixture("backup"), /backup of a whole app.* corner-office restore/],
  ["two files joined", Buffer.concat([FILE, FILE]), /damaged \(line \d+ cannot be read\)/],
  ["one endless line", gzipSync(Buffer.alloc(8 << 20, "[")), /line in it is too long/],
  [
    "an endless nest",
    gzipSync(`${HEADER}{"table":"Entry","rows":[{"events":${"[".repeat(1e5)}${"]".repeat(1e5)}}]}`),
    /nested too deeply/,
  ],
])("%s is refused for what it is", async (_, bytes, words) => {
  expect(await read(bytes)).toEqual(refusal(words));
});

test("a session file given as a backup is sent to Import", async () => {
  expect(await read(FILE, "backup")).toEqual(refusal(/one session, not a backup. Use Import/));
});

test("an endless upload is read no further than the limit", async () => {
  const chunk = Buffer.alloc(1 << 20);
  let taken = 0;
  function* endless() {
    for (; ; taken += chunk.length) yield chunk;
  }
  expect(await batchesOf(endless())).toEqual(refusal(/can be 20 MB at most/));
  expect(taken).toBeLessThan(2 * LIMITS.session.packed);
});

const entries = (rows: string) => `{"table":"Entry","rows":[${rows}]}\n`;

test.each([
  ["gigabytes", repeating(`${" ".repeat(1e6)}\n`, 4000), /can unpack to 200 MB at most/],
  ["empty lines", repeating("\n".repeat(1e6), 190), /too many lines/],
  ["empty batches", repeating(entries("").repeat(1e4), 700), /too many lines/],
  ["empty events", repeating(entries(`{"events":[${"{},".repeat(3e5)}{}]}`), 200), /many records/],
  ["rows that are none", repeating(entries(`${"1,".repeat(5e5)}1`), 200), /line 2 cannot be read/],
])("a small file that unpacks to %s is refused", async (_, bomb, words) => {
  expect(await read(bomb)).toEqual(refusal(words));
});

test("a small backup that unpacks to empty lines is refused", async () => {
  const bomb = repeating("\n".repeat(1e6), 9000, HEADER.replace("session", "backup"));
  expect(await read(bomb, "backup")).toEqual(refusal(/too many lines/));
});

test("no change of bytes is ever read as other data", async () => {
  const place = fc.nat(FILE.length - 1);
  await fc.assert(
    fc.asyncProperty(place, fc.nat(40), fc.uint8Array({ maxLength: 8 }), async (at, cut, put) => {
      const result = await read(
        Buffer.concat([FILE.subarray(0, at), put, FILE.subarray(at + cut)]),
      );
      expect(result).toEqual(result.ok ? WHOLE : refusal(/damaged|not a file as/));
    }),
    { seed: 1, numRuns: 150 },
  );
});
