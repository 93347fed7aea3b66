// Backups and session files are gzipped lines of JSON: a header, then batches of rows.
// A file is known by its header, never by its name, and gzip's checksum shows any damage.

import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { BadFile, damaged, fromNewerRelease } from "./bad-file";
import { DEEPEST_VALUE, LIMITS, LONGEST_LINE, tooLarge, type Kind, type Size } from "./limits";
import { fileFormat, upToDate } from "./versions";

/** Not `.gz`, which some browsers unpack as they download it. */
export const EXTENSION = "corneroffice";

/** Every release keeps these two fields, so that any other can tell what it has been given. */
const headerSchema = z.object({
  cornerOffice: z.enum(["backup", "session"]),
  format: z.int().min(1),
});

/** Names are repeated in messages, so they are held to what a name can be. */
const name = z.string().regex(/^\w{1,63}$/);
const batchSchema = z.object({
  table: name,
  rows: z
    .array(z.unknown())
    .max(LONGEST_LINE.rows)
    .pipe(z.array(z.record(name, z.unknown()))),
});

export type Batch = z.infer<typeof batchSchema>;
export type Row = Batch["rows"][number];

/** It can be read more than once. */
export interface Archive extends AsyncIterable<Batch> {
  size: Size;
}

const OTHER_KIND: Record<Kind, string> = {
  session:
    "This is a backup of a whole app, not one session. Use the command corner-office restore.",
  backup: "This is one session, not a backup. Use Import, in the list of sessions.",
};

/** A file that could not be read back is never made. */
export async function pack(kind: Kind, ...tables: AsyncIterable<string>[]): Promise<Buffer> {
  async function* lines(): AsyncIterable<Buffer> {
    const header = { cornerOffice: kind, format: fileFormat(), madeAt: new Date() };
    yield Buffer.from(`${JSON.stringify(header)}\n`);
    for (const batches of tables)
      for await (const batch of batches) yield Buffer.from(`${batch}\n`);
  }
  return pipeline(within(lines(), kind, "unpacked"), createGzip(), (packed) =>
    buffer(within(packed, kind, "packed")),
  );
}

/** Checks the whole file before anything in it is believed. */
export async function unpack(kind: Kind, source: AsyncIterable<Uint8Array>): Promise<Archive> {
  const bytes = await buffer(within(source, kind, "packed"));
  if (bytes.length === 0) throw new BadFile("This file is empty. Use another copy of it.");
  const start = bytes.toString("hex", 0, 2);
  if (start === "504b") {
    throw new BadFile(
      `This is a zip or Office file. If a .${EXTENSION} file is inside it, take that out and use it.`,
    );
  }
  if (start !== "1f8b") throw notOurs();

  const { first, size } = await readThrough(bytes, kind);
  const header = parseLine(headerSchema, first);
  if (!header) throw notOurs();
  if (header.cornerOffice !== kind) throw new BadFile(OTHER_KIND[kind]);
  if (header.format > fileFormat()) throw fromNewerRelease(`file format ${header.format}`);

  return {
    size,
    async *[Symbol.asyncIterator]() {
      let number = 0;
      for await (const line of linesOf(bytes, kind)) {
        if (++number === 1) continue;
        const batch = parseLine(batchSchema, line);
        if (!batch) throw damaged(`line ${number} cannot be read`);
        if (isDeeper(batch, DEEPEST_VALUE)) throw damaged("a value in it is nested too deeply");
        yield upToDate(batch, header.format);
      }
    },
  };
}

/** Reads the file to its end with nothing parsed, and gives its first line and its size. */
async function readThrough(bytes: Buffer, kind: Kind): Promise<{ first: string; size: Size }> {
  let first: string | undefined;
  let { lines } = LIMITS[kind];
  const size = { unpacked: 0, records: 0 };
  for await (const line of linesOf(bytes, kind)) {
    first ??= line;
    if (--lines < 0) throw damaged("it has too many lines");
    size.unpacked += Buffer.byteLength(line);
    size.records += line.match(/[[{]/g)?.length ?? 0;
    if (size.records > LIMITS[kind].records) throw damaged("it has too many records");
  }
  return { first: first ?? "", size };
}

function notOurs(): BadFile {
  return new BadFile(
    `This is not a file as Corner Office saves it. The names of those end in .${EXTENSION}.`,
  );
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | null {
  const [, value] = attempt(() => schema.parse(JSON.parse(line)));
  return value;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}

async function* within(
  chunks: AsyncIterable<Uint8Array>,
  kind: Kind,
  measure: "packed" | "unpacked",
): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > LIMITS[kind][measure]) throw new BadFile(tooLarge(kind, measure));
    yield chunk;
  }
}

/** Node's own `readline` would hold a line of any length. */
async function* linesOf(bytes: Buffer, kind: Kind): AsyncIterable<string> {
  const unpacked = Readable.from(bytes).pipe(createGunzip({ chunkSize: 256 * 1024 }));
  const decoder = new TextDecoder();
  let rest = "";
  try {
    for await (const chunk of within(unpacked, kind, "unpacked")) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      if (rest.length > LONGEST_LINE.characters) throw damaged("a line in it is too long");
      yield* lines;
    }
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const cutShort = (error as NodeJS.ErrnoException).code === "Z_BUF_ERROR";
    throw damaged(cutShort ? "it ends too soon" : "its contents have been altered");
  }
  if (rest) yield rest;
}
