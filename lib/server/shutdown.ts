import { log } from "@/lib/log";

/**
 * Anything still unfinished after this long is safe to lose, since nothing is acknowledged before
 * it is committed.
 */
const GRACE_MS = 4500;

export function exitOnSignal(close: () => Promise<void>): void {
  let closing = false;

  function exit(): void {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (closing) return;
    closing = true;
    setTimeout(() => process.exit(1), GRACE_MS);
    close().then(
      () => process.exit(0),
      (error: unknown) => {
        log.error({ error }, "The app did not close cleanly.");
        process.exit(1);
      },
    );
  }

  // SIGHUP is the terminal's window being closed, and SIGBREAK is Ctrl+Break on Windows.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, exit);
}
