import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { Client } from "pg";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/db/open";
import { postAction, resultIn } from "../support/actions";
import { type App, startApp } from "../support/app";
import buildApp from "../support/build-app.js";
import { runCli } from "../support/cli";
import { describeOnServer, newServerDatabase } from "../support/database/databases";
import { freePort } from "../support/free-port";
import { temporaryFolder } from "../support/temporary-folder";

beforeAll(buildApp, 600_000);

const health = async (app: App) => (await fetch(`${app.loopbackUrl}/api/health`)).status;

/** Starts where it cannot, and gives the one line that it prints. */
async function refusal(given: { port?: number; data?: string; DATABASE_URL?: string }) {
  const { port = await freePort(), data = temporaryFolder(), DATABASE_URL } = given;
  const args = ["start", "--host", "127.0.0.1", "--port", String(port), "--data", data];
  const { code, stdout, stderr } = await runCli(args, { DATABASE_URL });
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.+\n$/),
  });
  return stderr;
}

describe("with an app running on the embedded database", () => {
  let app: App;
  beforeAll(async () => {
    app = await startApp();
    return () => app.stop();
  });

  test("the addresses for the instructor and for the room are printed", () => {
    expect(app.output).toMatch(new RegExp(`For you: +${app.loopbackUrl}\n`));
    expect(app.output).toMatch(new RegExp(`For the room: +${app.url}\n`));
  });

  test.each(["http", "https"])(
    "an action that is sent after its page was left is still carried out, over %s",
    async (scheme) => {
      const host = "class.example.edu";
      const headers = { host, origin: `${scheme}://${host}`, "x-forwarded-proto": scheme };
      const answer = await postAction(`${app.loopbackUrl}/sign-in`, "joinSession", [], headers);
      expect(resultIn(answer)).toEqual({ ok: false, reason: expect.any(String) });
    },
  );

  test("a start on its port is refused before any data is written", async () => {
    const data = path.join(temporaryFolder(), "data");
    expect(await refusal({ port: app.port, data })).toContain(`Port ${app.port} is taken`);
    expect(existsSync(data)).toBe(false);
    expect(await health(app)).toBe(200);
  });

  test("a start on its data folder is refused, and so is the one after", async () => {
    const inUse = `Another Corner Office is using the data folder ${app.dataDir}`;
    expect(await refusal({ data: app.dataDir })).toContain(inUse);
    await expect(openDatabase({ dataDir: app.dataDir })).rejects.toThrow(inUse);
    expect(await health(app)).toBe(200);
  });

  // Only there does a variable choose the browser.
  test.runIf(process.platform === "linux")("a start with --open opens it instead", async () => {
    const browser = path.join(temporaryFolder(), "browser");
    writeFileSync(browser, '#!/bin/sh\necho "$1" >"$0.opened"\n', { mode: 0o755 });
    writeFileSync(`${browser}.opened`, "");
    const env = {
      BROWSER: browser,
      XDG_CURRENT_DESKTOP: "X-Generic",
      DISPLAY: "",
      WAYLAND_DISPLAY: "",
    };
    const { code, stdout } = await runCli(["start", "--open", "--data", app.dataDir], env);
    expect([code, stdout]).toEqual([0, expect.stringContaining("already running")]);
    await expect
      .poll(() => readFileSync(`${browser}.opened`, "utf8"), { timeout: 30_000 })
      .toBe(`${app.setupLink.replace(app.url, app.loopbackUrl)}\n`);
  });

  test("a crash leaves nothing in the way of the next start", async () => {
    expect(app.output).not.toContain("Recovering");
    await app.kill();
    await app.restart();
    expect(app.output).toContain("Recovering the database");
    expect(await health(app)).toBe(200);
  });

  test.each(["SIGTERM", "SIGINT"] as const)(
    "%s ends it cleanly, even in the middle of a request",
    async (signal) => {
      await app.restart();
      const stalled = connect(app.port, "127.0.0.1").on("error", () => {});
      await once(stalled, "connect");
      stalled.write("GET / HTTP/1.1\r\n");
      expect(await health(app)).toBe(200);

      expect(await app.kill(signal)).toMatchObject({ code: 0, stderr: "" });
      expect(readdirSync(path.join(app.dataDir, "lock"))).toEqual([]);
    },
  );
});

test("a data folder that cannot be made is named", async () => {
  const data = path.join(temporaryFolder(), "notes.txt");
  writeFileSync(data, "");
  expect(await refusal({ data })).toContain(`Cannot write to the data folder ${data}`);
});

test("a database that cannot be reached is named, without its password", async () => {
  const data = temporaryFolder();
  const DATABASE_URL = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/class`;
  expect(await refusal({ data, DATABASE_URL })).toBe(
    "Cannot connect to the server in DATABASE_URL (ECONNREFUSED).\n",
  );
  expect(readdirSync(data)).toEqual([]);
});

test("a DATABASE_URL for another kind of database is refused", async () => {
  expect(await refusal({ DATABASE_URL: "file:./dev.db" })).toContain("postgresql://");
});

describeOnServer("an app", () => {
  test("it keeps no files, and outlives the loss of its connections", async () => {
    const databaseUrl = await newServerDatabase();
    const app = await startApp({ databaseUrl });
    onTestFinished(async () => void (await app.stop()));
    expect(await health(app)).toBe(200);
    expect(readdirSync(app.dataDir)).toEqual([]);

    const admin = new Client(databaseUrl);
    await admin.connect();
    const { rowCount } = await admin.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE datname = current_database() AND pid <> pg_backend_pid()`,
    );
    await admin.end();
    expect(rowCount).toBeGreaterThan(0);
    await expect.poll(() => health(app), { timeout: 30_000 }).toBe(200);
    expect((await app.stop()).code).toBe(0);
  });
});
