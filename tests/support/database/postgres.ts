// A throw-away PostgreSQL server, from whichever installation this computer has.

import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { freePort } from "../free-port";

/** Debian, Postgres.app and Windows keep a folder for each version, off the PATH. */
const VERSIONS = [
  "/usr/lib/postgresql",
  "/Applications/Postgres.app/Contents/Versions",
  "C:\\Program Files\\PostgreSQL",
];

/** The folder that holds PostgreSQL's server programs. With POSTGRES_PATH, it looks only there. */
export function findPostgres() {
  const installed = VERSIONS.filter(existsSync).flatMap((root) =>
    readdirSync(root).map((version) => path.join(root, version, "bin")),
  );
  const server = process.platform === "win32" ? "postgres.exe" : "postgres";
  const { POSTGRES_PATH, PATH = "" } = process.env;
  const folders = POSTGRES_PATH ? [POSTGRES_PATH] : [...PATH.split(path.delimiter), ...installed];
  return folders.find((folder) => existsSync(path.join(folder, server)));
}

export async function startPostgres(programs: string) {
  const folder = mkdtempSync(path.join(tmpdir(), "corner-office-postgres-"));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  await promisify(execFile)(
    path.join(programs, "initdb"),
    ["-D", folder, "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"],
    options,
  );

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    // Far from UTC, so that code which leans on the server's time zone fails.
    timezone: "Pacific/Auckland",
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

  let pid = 0;

  async function start() {
    const server = spawn(path.join(programs, "postgres"), ["-D", folder, ...flags], options);
    pid = server.pid!;
    const exited = once(server, "exit");
    await new Promise<void>((resolve, reject) => {
      let log = "";
      server.stderr.on("data", (chunk) => {
        log += chunk;
        if (log.includes("ready to accept connections")) resolve();
      });
      exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
    });
    // SIGQUIT ends it at once, as a crash would.
    return () => (server.kill("SIGQUIT"), exited);
  }

  let crash = await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    get pid() {
      return pid;
    },
    crash: () => crash(),
    async restart() {
      await crash();
      crash = await start();
    },
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
