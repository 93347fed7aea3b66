import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { orRefusal } from "@/lib/archive/bad-file";
import { unpack, type Batch } from "@/lib/archive/file";
import { LIMITS, type Kind } from "@/lib/archive/limits";
import { jsonOf } from "@/lib/archive/rows";
import { contentsOf, fixture } from "./files";

const FILE = fixture("cook-the-books");
const TEXT = gunzipSync(FILE).toString();
const HEADER = TEXT.slice(0, TEXT.indexOf("\n") + 1);
const WHOLE = { ok: true, value: contentsOf(FILE).batches };

function read(bytes: Uint8Array | Iterable<Uint8Array>, kind: Kind = "session") {
  async function batches() {
    const all: Batch[] = [];
    const source = Readable.from(bytes instanceof Uint8Array ? [bytes] : bytes);
    for await (const batch of await unpack(kind, source)) all.push(batch);
    all.forEach(({ rows }) => jsonOf(rows));
    return all;
  }
  return orRefusal(batches());
}

const refusal = (words: RegExp) => ({ ok: false, reason: expect.stringMatching(words) });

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
  expect(await read(endless())).toEqual(refusal(/can be 20 MB at most/));
  expect(taken).toBeLessThan(2 * LIMITS.session.packed);
});

test("a small file that unpacks to gigabytes is refused", async () => {
  const megabyte = gzipSync(Buffer.alloc(1 << 20, `${" ".repeat(1 << 16)}\n`));
  const bomb = Buffer.concat([gzipSync(HEADER), ...Array<Buffer>(4000).fill(megabyte)]);
  expect(await read(bomb)).toEqual(refusal(/can unpack to 200 MB at most/));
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
