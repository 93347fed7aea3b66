export type Kind = "backup" | "session";

const MB = 1024 * 1024;

/** In bytes: of the file, and of the text inside it. */
export const LIMITS: Record<Kind, { packed: number; unpacked: number }> = {
  session: { packed: 20 * MB, unpacked: 200 * MB },
  backup: { packed: 1000 * MB, unpacked: 10_000 * MB },
};

/** In characters. Lines are written far shorter, and only one is in memory at a time. */
export const LONGEST_LINE = 4 * MB;

/** The people, games, tables and survey questions in one session file, all together. */
export const MOST_PARTS = 20_000;

export function tooLarge(kind: Kind, measure: "packed" | "unpacked"): string {
  const what = kind === "session" ? "A session file" : "A backup";
  const most = (LIMITS[kind][measure] / MB).toLocaleString("en-GB");
  return `${what} can ${measure === "packed" ? "be" : "unpack to"} ${most} MB at most, and this one is larger.`;
}
