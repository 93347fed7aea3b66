import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import next from "next";
import { projectPath } from "@/lib/db/project-path.js";
import { log } from "@/lib/log";
import { createRuntime } from "./create-runtime";
import { publishRuntime } from "./runtime";
import { addressesFor, networkFor, type Addresses } from "./addresses";
import { openData } from "./database";
import { withDirectAction } from "./direct-action";
import { withStudentStreams } from "./student-stream";
import { withSecurityHeaders, type Handler } from "./security-headers";
import type { Listener } from "./listen";
import { withStaticFiles } from "./static-files";
import { serveAdminRequests } from "./admin-requests";

export interface ServeOptions {
  port: number;
  host?: string;
  url?: string;
  data: string;
  dev?: true;
}

export async function serve(
  { server, answerWith }: Listener,
  { port, host, url, data, dev }: ServeOptions,
): Promise<{ setupPath: string | null }> {
  if (!dev) process.env.CORNER_OFFICE_BUILD ??= readFileSync(projectPath(".next/BUILD_ID"), "utf8");

  // Each request leaves garbage in the old heap, which V8 would let grow to four times what is live.
  setFlagsFromString("--heap-growing-percent=70");
  const app = next({ dir: projectPath(), dev, port, httpServer: server });
  const database = await openData(data);
  const stopAdminRequests = process.env.DATABASE_URL
    ? null
    : await serveAdminRequests(data, database.db);
  await app.prepare();

  const found = addressesFor(port, host, networkInterfaces());
  const addresses = { ...found, room: url ?? found.room };
  const made = await createRuntime(database, () =>
    networkFor({ port, host, url }, networkInterfaces()),
  );
  publishRuntime(made);
  if (!dev) logWhatNextPrints();
  const pages = app.getRequestHandler();
  const handler = dev ? pages : await withShortcuts(pages);
  answerWith(withSecurityHeaders(withStudentStreams(handler, made.sessions), Boolean(dev)));

  exitOnSignal(async () => {
    server.close();
    stopAdminRequests?.();
    await made.close();
    server.closeAllConnections();
    await database.close();
  });
  console.log(banner(addresses, data, made.setupPath));
  return { setupPath: made.setupPath };
}

/** What a whole hall asks of a build is answered without Next's router. */
function withShortcuts(pages: Handler): Promise<Handler> {
  return withDirectAction(withStaticFiles(pages, projectPath(".next/static/chunks")), {
    dir: projectPath(),
    name: "sendRequest",
    page: "play/[code]",
    address: /^\/play\/\w+$/,
  });
}

/** Next has no other way to hand over the errors and warnings of pages and actions. */
function logWhatNextPrints(): void {
  const errorIn = (parts: unknown[]): unknown => parts.find((part) => part instanceof Error);
  console.error = (...parts: unknown[]) =>
    log.error({ error: errorIn(parts) }, "A request failed.");
  console.warn = (...parts: unknown[]) =>
    log.warn({ error: errorIn(parts) }, "Next gave a warning.");
}

function banner(
  { instructor, room }: Addresses,
  dataDir: string,
  setupPath: string | null,
): string {
  const lines = [
    "Corner Office is running. To stop it, close this window or press Ctrl+C.",
    "",
    `  For you:       ${instructor}`,
    `  For the room:  ${room ?? "no network found; join one, and the lobby shows its address"}`,
    `  Your data:     ${process.env.DATABASE_URL ? "on the server in DATABASE_URL" : path.resolve(dataDir)}`,
  ];
  if (setupPath !== null) {
    const rule = "=".repeat(72);
    const invitation = "  First, make your account. Open this link, which works once:";
    lines.push("", rule, invitation, "", `  ${instructor}${setupPath}`, rule);
  }
  return `\n${lines.join("\n")}\n`;
}

/**
 * Anything still unfinished after this long is safe to lose, since nothing is acknowledged before
 * it is committed.
 */
const GRACE_MS = 4500;

function exitOnSignal(close: () => Promise<void>): void {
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
