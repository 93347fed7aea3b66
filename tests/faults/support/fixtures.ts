import { execFileSync } from "node:child_process";
import { test as base, type Browser } from "@playwright/test";
import { Client } from "pg";
import { startApp, type App } from "../../support/app";
import { findPostgres, startPostgres } from "../../support/database/postgres";
import { BrowserClass, LONG } from "./browser-class";
import { findNginx } from "./nginx";

export const postgresPrograms = findPostgres();
export const nginxProgram = findNginx();
/** Linux's way to limit a running process, which is how a disk is made to seem full. */
export const canFillDisk = process.platform === "linux";

export function limitFileSize({ pid }: App, bytes: number | "unlimited") {
  execFileSync("prlimit", ["--pid", String(pid), `--fsize=${bytes}:`]);
}

export async function sql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Starts things for one test, and stops them after it, last first. */
class Rig {
  readonly endings: (() => unknown)[] = [];

  constructor(private readonly browser: Browser) {}

  keep<Thing extends { stop(): unknown }>(thing: Thing) {
    this.endings.unshift(() => thing.stop());
    return thing;
  }

  async postgres() {
    return this.keep(await startPostgres(postgresPrograms!));
  }

  async app(databaseUrl?: string) {
    return this.keep(await startApp({ databaseUrl }));
  }

  async browserClass(app: App, port?: number) {
    const browserClass = await BrowserClass.open(this.browser, app, port);
    this.endings.unshift(() => browserClass.close());
    return browserClass;
  }
}

export const test = base.extend<{ rig: Rig }>({
  async rig({ browser }, provide, info) {
    info.setTimeout(LONG ? 60 * 60_000 : 10 * 60_000);
    const rig = new Rig(browser);
    await provide(rig);
    for (const end of rig.endings) await end();
  },
});
