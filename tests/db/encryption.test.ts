import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, statSync } from "node:fs";
import path from "node:path";
import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { connectToServer } from "@/lib/db/server";
import { findPostgres, startPostgres } from "../support/database/postgres";
import { hasOpenSsl } from "../support/programs";

const programs = findPostgres();
const canRun = programs && hasOpenSsl();
const SELF_SIGN =
  "req -x509 -newkey rsa:2048 -nodes -subj /CN=db -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout server.key -out server.crt";

test.runIf(canRun)("a self-signed server is refused, with advice that works", async () => {
  const server = await startPostgres(programs!);
  onTestFinished(server.stop);
  const admin = new Client(server.url);
  await admin.connect();
  const folder = (await admin.query("SHOW data_directory")).rows[0].data_directory;
  await admin.query("ALTER SYSTEM SET ssl = on");
  await admin.end();
  execFileSync("openssl", SELF_SIGN.split(" "), { cwd: folder, stdio: "pipe" });
  const { uid, gid } = statSync(folder);
  chownSync(path.join(folder, "server.key"), uid, gid);
  chmodSync(path.join(folder, "server.key"), 0o600);
  await server.restart();

  await expect(connectToServer(`${server.url}?sslmode=require`)).rejects.toThrow(
    /self.signed.*sslrootcert=FILE.*sslmode=no-verify/,
  );
  for (const mode of [`require&sslrootcert=${path.join(folder, "server.crt")}`, "no-verify"]) {
    const backend = await connectToServer(`${server.url}?sslmode=${mode}`);
    const { rows } = await backend.pool.query("SELECT bool_and(ssl) AS ssl FROM pg_stat_ssl");
    await backend.close();
    expect(rows).toEqual([{ ssl: true }]);
  }
});
