// The size limits of archive files. Browsers import this file, so it must not use Node.

export type Kind = "backup" | "session";

export const MB = 1024 * 1024;

interface Limits {
  /** In bytes: of the file, and of the text inside it. */
  packed: number;
  unpacked: number;
  /** Each costs a statement. A file as it is written has four or so to the megabyte. */
  lines: number;
  /** JSON's objects and arrays. An empty one takes 3 bytes in a file, and 20 times that in memory. */
  records: number;
}

export const LIMITS: Record<Kind, Limits> = {
  session: { packed: 20 * MB, unpacked: 200 * MB, lines: 2000, records: 5_000_000 },
  backup: { packed: 1000 * MB, unpacked: 10_000 * MB, lines: 100_000, records: 250_000_000 },
};

/** In characters, and in rows. Lines are written far shorter, and only one is in memory at a time. */
export const LONGEST_LINE = { characters: MB, rows: 20_000 };

/** Arrays and objects within each other. Stored values need under ten, and a deep one overflows a stack. */
export const DEEPEST_VALUE = 100;

/** The people, games, tables and survey questions in one session file, all together. */
export const MOST_PARTS = 20_000;

export type Size = Pick<Limits, "unpacked" | "records">;

export function tooLarge(kind: Kind, measure: "packed" | "unpacked"): string {
  const what = kind === "session" ? "A session file" : "A backup";
  const most = (LIMITS[kind][measure] / MB).toLocaleString("en-GB");
  return `${what} can ${measure === "packed" ? "be" : "unpack to"} ${most} MB at most, and this one is larger.`;
}
