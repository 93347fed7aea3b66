import { expect } from "@playwright/test";
import { seededRandom } from "@/lib/engine/random";
import { startBadNetwork } from "./support/bad-network";
import { killAtRandom } from "./support/crashes";
import { nginxProgram, postgresPrograms, sql, test } from "./support/fixtures";
import { LONG, SEED, UNSAVED } from "./support/browser-class";
import { startNginx } from "./support/nginx";

const FILL_DISK = `
  CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
  CREATE CONSTRAINT TRIGGER full_disk AFTER INSERT ON "Entry" INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION full_disk()`;
const CUT_LISTEN = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE application_name = 'corner-office-listener'`;
const TIMEKEEPERS = "SELECT pid FROM pg_locks WHERE locktype = 'advisory'";

test.skip(!postgresPrograms || !nginxProgram, "It needs PostgreSQL and nginx.");

test("a class on two apps and one PostgreSQL loses nothing to a fault", async ({ rig }) => {
  const postgres = await rig.postgres();
  const { url } = postgres;
  const [first, second] = await Promise.all([rig.app(url), rig.app(url)]);
  const nginx = rig.keep(await startNginx(nginxProgram!, [first.port, second.port]));
  const network = rig.keep(await startBadNetwork(nginx.port, seededRandom(SEED)));
  const browserClass = await rig.browserClass(first, network.port);
  await browserClass.talks();

  await test.step("the listening connections are cut", async () => {
    expect(await sql(url, CUT_LISTEN)).toHaveLength(2);
    await browserClass.playsOn();
    await expect.poll(() => sql(url, TIMEKEEPERS)).toHaveLength(1);
  });

  await test.step("commits fail as on a full disk", async () => {
    await sql(url, FILL_DISK);
    await browserClass.pagesSay(UNSAVED);
    await sql(url, "DROP FUNCTION full_disk CASCADE");
    await browserClass.pagesSay(UNSAVED, false);
  });

  await test.step("PostgreSQL crashes and comes back", async () => {
    await postgres.crash();
    await browserClass.pagesSayUnsaved();
    await postgres.restart();
    await browserClass.pagesSay(UNSAVED, false);
    await browserClass.playsOn();
  });

  await test.step("the app that keeps time is killed, and the other takes over", async () => {
    await second.kill("SIGKILL");
    await expect.poll(() => sql(url, TIMEKEEPERS)).toHaveLength(1);
    const [keeper] = await sql(url, TIMEKEEPERS);
    await second.restart();
    await first.kill("SIGKILL");
    await browserClass.playsOn();
    await browserClass.talks();
    await expect.poll(() => sql(url, TIMEKEEPERS)).toEqual([expect.not.objectContaining(keeper)]);
  });

  const crashes = await test.step("kill -9", () => killAtRandom(second, browserClass));

  // With one app left, this is the path that the test on the embedded database takes in every run.
  if (LONG) {
    await test.step("requests dropped, delayed and repeated, and streams held back", async () => {
      await network.turnBad();
      await browserClass.talks();
      await browserClass.playsOn();
    });
  }

  const audited = await browserClass.closeAndAudit([second], { url });
  console.log({ database: "server", ...crashes, ...network.counts, ...audited });
});
