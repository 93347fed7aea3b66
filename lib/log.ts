// One line of JSON a problem, on standard error. It holds ids, and no names, secrets or talk.

import { pino } from "pino";

interface LoggedError {
  type: string;
  code?: string;
  message?: string;
  at?: string[];
}

interface DatabaseError {
  code?: string;
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
}

/** Prisma's messages quote the values of a query, and a parser's its input, so theirs are left out. */
export function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, meta } = error as DatabaseError;
  const quotes = /^(Prisma|DriverAdapter|Zod|Syntax)/.test(error.name);
  const afterMessage = error.stack?.replace(error.message, "") ?? "";
  return {
    type: error.name,
    code: meta?.driverAdapterError?.cause?.originalCode ?? code,
    message: quotes ? undefined : error.message,
    at: afterMessage.match(/(?<=^ +at ).*/gm)?.slice(0, 5),
  };
}

export const log = pino(
  {
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: describeError },
  },
  process.stderr,
);
