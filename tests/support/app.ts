import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { projectPath } from "@/lib/db/project-path.js";
import { CLASSROOM_HOST } from "./browser.js";
import { launchCli } from "./cli";
import { newDataFolder } from "./database/data-folder.js";
import { freePort } from "./free-port";

export type App = Awaited<ReturnType<typeof startApp>>;

interface AppOptions {
  databaseUrl?: string;
  /** Leaves the data folder empty, so that the app has to make its database. */
  firstStart?: boolean;
  /** Lets `jumpClock` move the app's clock. */
  movableClock?: boolean;
  /** More environment variables. */
  env?: Record<string, string>;
}

/** Serves the production build through the command line, on a free port and with no data. */
export async function startApp({
  databaseUrl,
  env: given,
  firstStart,
  movableClock,
}: AppOptions = {}) {
  const port = await freePort();
  const dataDir =
    firstStart || databaseUrl
      ? mkdtempSync(path.join(tmpdir(), "corner-office-data-"))
      : await newDataFolder();
  const url = `http://${CLASSROOM_HOST}:${port}`;
  const args = [
    "start",
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--data",
    dataDir,
    "--url",
    url,
  ];
  const shiftFile = `${dataDir}.clock`;
  let shiftMs = 0;
  if (movableClock) writeFileSync(shiftFile, "0");
  const preload = `--import=${pathToFileURL(projectPath("tests/support/shifted-clock-main.js"))}`;
  const env = movableClock
    ? { ...given, NODE_OPTIONS: preload, CLOCK_SHIFT_FILE: shiftFile }
    : given;
  let run = await serve(args, { ...env, DATABASE_URL: databaseUrl });

  function signal(name: NodeJS.Signals) {
    run.child.kill(name);
    return run.ended;
  }

  return {
    port,
    dataDir,
    get pid() {
      return run.child.pid!;
    },
    /** For the browser, to which it is what a classroom's address is: not a secure context. */
    url,
    /** For Node, which does not know the classroom's name. */
    loopbackUrl: `http://127.0.0.1:${port}`,
    /** The link that makes the first account, as the latest start printed it. */
    get setupLink() {
      const link = /^ +http:\/\/[^/\s]+(\/\S+)$/m.exec(run.printed.stdout);
      if (!link) throw new Error(`No set-up link was printed:\n${run.printed.stdout}`);
      return url + link[1];
    },
    /** All that the latest start has printed so far. */
    get output() {
      return run.printed.stdout + run.printed.stderr;
    },
    /** Moves the app's wall clock forward, or back if `ms` is negative. It lasts through a restart. */
    async jumpClock(ms: number) {
      if (!movableClock) throw new Error("Start the app with movableClock.");
      const seen = run.printed.stdout.length;
      writeFileSync(`${shiftFile}.new`, String((shiftMs += ms)));
      renameSync(`${shiftFile}.new`, shiftFile);
      while (!run.printed.stdout.includes(`shifted by ${shiftMs} ms`, seen))
        await once(run.child.stdout, "data");
    },
    /** Ends the app as a crash would, or with another signal. The data stays, for `restart`. */
    kill: (name: NodeJS.Signals = "SIGKILL") => signal(name),
    /** Starts again on the same port and data, after a clean end if the app is still running. */
    async restart(newEnv: AppOptions["env"] = {}) {
      await signal("SIGTERM");
      run = await serve(args, { ...env, ...newEnv, DATABASE_URL: databaseUrl });
    },
    /** Ends the app cleanly, and removes its data folder. */
    async stop() {
      const ending = await signal("SIGTERM");
      rmSync(dataDir, { recursive: true, force: true });
      rmSync(shiftFile, { force: true });
      return ending;
    },
  };
}

async function serve(args: string[], env: Record<string, string | undefined>) {
  const run = launchCli(args, env);
  await new Promise<void>((resolve, reject) => {
    run.child.stdout.on("data", () => {
      if (run.printed.stdout.includes("Corner Office is running")) resolve();
    });
    run.ended.then(({ stderr }) => reject(new Error(`The app did not start:\n${stderr}`)), reject);
  });
  return run;
}
