import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { projectPath } from "@/lib/db/project-path.js";
import { ACCOUNT } from "../e2e/support/class";
import { nginxProgram, postgresPrograms, test } from "../faults/support/fixtures";
import { CLASSROOM_HOST } from "../support/browser.js";
import { freePort } from "../support/free-port";
import { hasOpenSsl } from "../support/programs";
import { expectOnlyTheProduct } from "./contents";
import { Installation } from "./installation";
import { exportDebrief, openClassroom, playOneTurn, uploadWorkbook } from "./short-class";
import { hostAsDocumented } from "./university-server";

const FROM_GIT = Boolean(process.env.INSTALL_FROM_GIT);
const INSTALL_MS = 10 * 60_000;

// The proxy's certificate is self-signed.
test.use({ ignoreHTTPSErrors: true });

describeInstall("from a tarball", (installation) => installation.fromTarball());
if (FROM_GIT) describeInstall("from git", (installation) => installation.fromGit());

function describeInstall(title: string, install: (installation: Installation) => Promise<void>) {
  test.describe.serial(title, () => {
    let installation: Installation;
    let installedAt: number;

    test.beforeAll(async () => {
      test.setTimeout(INSTALL_MS);
      installation = new Installation();
      await install(installation);
      installedAt = Date.now();
    });
    test.afterAll(() => installation.remove());

    test("the package holds no tests, caches, keys or paths of this computer", () => {
      expectOnlyTheProduct(installation.package);
    });

    test("a class runs through to a deck, with its data in the user's folder", async ({
      browser,
    }) => {
      const port = await freePort();
      const app = await installation.start("--host", "127.0.0.1", "--port", String(port));
      const url = `http://${CLASSROOM_HOST}:${port}`;
      const classroom = await openClassroom(browser, url, app.setupPath);
      await playOneTurn(classroom);
      await uploadWorkbook(classroom);
      await exportDebrief(classroom);
      expect((await fetch(`http://127.0.0.1:${port}/icon.svg`)).status).toBe(200);
      await classroom.close();
      expect(await installation.npx("backup", "all.corneroffice")).toContain("Wrote");
      expect(await installation.npx("reset-password", ACCOUNT.email)).toContain("is now");
      await app.stop();

      expect([app.printed.stderr, classroom.pageErrors]).toEqual(["", []]);
      const data = /Your data: +(.+)/.exec(app.printed.stdout)![1]!;
      expect(data).toContain(installation.home);
      expect(existsSync(path.join(data, "postgres"))).toBe(true);
    });

    test("the other commands work", async () => {
      const npx = (line: string, ...more: string[]) =>
        installation.npx(...line.split(" "), ...more);
      const [restored, people] = await Promise.all([
        npx("restore all.corneroffice --replace"),
        npx("roster", projectPath("tests/sessions/roster/lists/excel-spanish.csv")),
        npx("simulate promotion --seats 4 --games 1 --seed 1 --out few --debrief"),
        // Enough games to be shared among threads.
        npx("simulate cook-the-books --seats 6 --games 101 --seed 1 --out many"),
      ]);
      expect(restored).toContain("Restored 1 account and 1 session to the database");
      expect(JSON.parse(people).length).toBeGreaterThan(0);
      const written = (out: string) => readdirSync(path.join(installation.folder, out));
      expect(written("few")).toEqual(
        expect.arrayContaining(["debrief.pdf", "debrief.pptx", "data.xlsx"]),
      );
      expect(written("many")).toContain("tables.csv");
      await expect(npx("start --dev")).rejects.toThrow("--dev needs the source code");
    });

    test("the manual's service and proxy serve a class over https", async ({ browser, rig }) => {
      const canRun = postgresPrograms && nginxProgram && hasOpenSsl();
      test.skip(!canRun, "It needs PostgreSQL, nginx and OpenSSL.");
      const { url: databaseUrl } = await rig.postgres();
      const { url, app } = rig.keep(await hostAsDocumented(installation, databaseUrl));
      const classroom = await openClassroom(browser, url, app.setupPath);
      const [student] = await playOneTurn(classroom);

      for (const page of [classroom.instructor, student!]) {
        const cookies = await page.context().cookies();
        expect(cookies).not.toEqual([]);
        expect(cookies.filter(({ secure, httpOnly }) => !secure || !httpOnly)).toEqual([]);
      }
      expect(await (await student!.reload())!.allHeaders()).toMatchObject({
        "strict-transport-security": "max-age=15552000",
        "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
      });
      await classroom.close();
      expect([app.printed.stderr, classroom.pageErrors]).toEqual(["", []]);
    });

    test("none of that wrote in node_modules", () => {
      expect(installation.changedSince(installedAt)).toEqual([]);
    });
  });
}

if (FROM_GIT) {
  test("from git with scripts off, it says what to do", async () => {
    test.setTimeout(INSTALL_MS);
    const installation = new Installation();
    try {
      await installation.fromGit("--ignore-scripts");
      await expect(installation.npx("start")).rejects.toThrow("with npm's scripts off");
    } finally {
      await installation.remove();
    }
  });
}
