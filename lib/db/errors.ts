import { Failure } from "@/lib/failure.js";
import { describeError } from "@/lib/log";

/**
 * Whether a unique key refused a write. It goes by shape, because `instanceof` would pull a second
 * copy of Prisma into Next's bundles, and then fail against the errors of the first.
 */
export function isDuplicate(error: unknown): boolean {
  return typeof error === "object" && error !== null && "code" in error && error.code === "P2002";
}

/** A wrong value, a broken constraint, or too deep a nesting; not, say, a full disk. */
export function isBadRow(error: unknown): boolean {
  return /^(22|23|54)/.test(describeError(error).code ?? "");
}

/** A few words on what went wrong: the system's code for it if there is one, else the message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code } = error as NodeJS.ErrnoException;
  return code?.startsWith("E") ? code : error.message;
}

export function cannotWriteData(dataDir: string, error: unknown): Failure {
  return new Failure(
    `Cannot write to the data folder ${dataDir} (${reasonOf(error)}). Choose another with --data.`,
  );
}
