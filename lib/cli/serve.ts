import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import next from "next";
import { DatabaseUnavailable } from "@/lib/db/errors";
import { type OpenDatabase, openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";
import { log } from "@/lib/log";
import { createRuntime } from "@/lib/runtime/create";
import { publishRuntime } from "@/lib/runtime/current";
import { addressesFor, networkFor } from "./addresses";
import { banner } from "./banner";
import { Failure } from "./failure.js";
import { behindFrontDoor } from "./front-door";
import { listen } from "./listen";
import { prepareAndHold } from "./prepare/prepare.js";
import { appBuild } from "./prepare/steps.js";
import { attendResetTray } from "./reset-tray";
import { exitOnSignal } from "./shutdown";
import type { StartOptions } from "./start";

/** The port comes first: a second start, the commonest mistake, then stops before it touches a thing. */
export async function serve({ port, host, url, data, dev }: StartOptions): Promise<void> {
  const { server, answerWith } = await listen(port, host);
  if (!dev) {
    await prepareAndHold([appBuild]);
    process.env.CORNER_OFFICE_BUILD ??= readFileSync(projectPath(".next/BUILD_ID"), "utf8");
  }

  const app = next({ dir: projectPath(), dev, port, httpServer: server });
  const database = await open(data);
  const leaveTray = process.env.DATABASE_URL ? null : await attendResetTray(data, database.db);
  await app.prepare();

  const found = addressesFor(port, host, networkInterfaces());
  const addresses = { ...found, room: url ?? found.room };
  const made = await createRuntime(database, () =>
    networkFor({ port, host, url }, networkInterfaces()),
  );
  publishRuntime(made);
  if (!dev) logWhatNextPrints();
  answerWith(behindFrontDoor(app.getRequestHandler(), Boolean(dev)));

  exitOnSignal(async () => {
    server.close();
    leaveTray?.();
    await made.close();
    server.closeAllConnections();
    await database.close();
  });
  console.log(banner(addresses, made.setupPath));
}

/** Next has no other way to hand over the errors of pages and actions. */
function logWhatNextPrints(): void {
  console.error = (...parts: unknown[]) =>
    log.error({ error: parts.find((part) => part instanceof Error) }, "A request failed.");
}

async function open(dataDir: string): Promise<OpenDatabase> {
  const url = process.env.DATABASE_URL;
  try {
    return await openDatabase(url ? { url } : { dataDir });
  } catch (error) {
    throw error instanceof DatabaseUnavailable ? new Failure(error.message) : error;
  }
}
