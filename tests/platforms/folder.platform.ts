// A class from each double-click folder that can run here. It needs Linux, micromamba and Wine.

import * as fs from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { expect, test, type Page } from "@playwright/test";
import { projectPath } from "@/lib/db/project-path.js";
import { ACCOUNT, type Classroom } from "../e2e/support/class";
import { download } from "../e2e/support/download";
import { passUntil, Player, whoseTurn } from "../e2e/support/promotion-player";
import { allText } from "../exports/read-back";
import { exportDebrief, openClassroom, playOneTurn, uploadWorkbook } from "../install/short-class";
import { CLASSROOM_HOST } from "../support/browser.js";
import { Computer, type Window } from "./folder-computer";

const RECOVERING = "Recovering the database";
const SLOW = { timeout: 120_000 };

test.describe.configure({ timeout: 15 * 60_000 });

for (const system of ["linux", "windows"] as const) {
  test.describe.serial(`the ${system} folder`, () => {
    const otherProgram = createServer((visitor) => visitor.destroy());
    let computer: Computer;
    let folder: string;
    let window: Window;
    let address: string;
    let classroom: Classroom;
    let students: Page[];

    test.beforeAll(async () => {
      test.setTimeout(15 * 60_000);
      computer = new Computer(system);
      await computer.setUp();
      folder = await computer.unpack("Négociation (term 1)");
      // If this fails, some other program has the port, which does as well.
      otherProgram.listen(3000, "127.0.0.1").on("error", () => {});
    });
    test.afterAll(async () => {
      otherProgram.close();
      await classroom?.close();
      await computer.remove();
    });

    test("it is small, and has no links, no paths of this computer and one system's code", () => {
      expect(computer.megabytes).toBeLessThanOrEqual(300);
      const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
      expect(entries.filter((entry) => entry.isSymbolicLink())).toEqual([]);
      const files = entries
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => path.join(parentPath, name));
      const places = [projectPath(), "corner-office-computer-"];
      const namesAPlace = (bytes: Buffer) => places.some((place) => bytes.includes(place));
      expect(files.filter((file) => namesAPlace(fs.readFileSync(file)))).toEqual([]);
      expect(files.filter((file) => file.endsWith(".node"))).toEqual([
        expect.stringContaining(computer.isWindows ? "resvgjs.win32-x64" : "resvgjs.linux-x64"),
      ]);
      // Explorer unpacks paths of 260 characters at most, and the user's own part needs room.
      expect(files.filter((file) => path.relative(folder, file).length > 140)).toEqual([]);
    });

    test("two quick double clicks start one app, on a free port, at the set-up page", async ({
      browser,
    }) => {
      const both = [computer.doubleClick(folder), computer.doubleClick(folder)];
      const opened = await Promise.all(both.map((each) => each.opened()));
      expect(await Promise.race(both.map(({ closed }) => closed))).toBe(0);
      window = both.find((each) => each.isOpen())!;

      const link = new URL(/http\S+\/setup\/\S+/.exec(window.text())![0]);
      expect(opened[0]).toContain("/setup/");
      expect(opened).toEqual([opened[0], link.href.slice(0, opened[0]!.length)]);
      expect(link.port).toMatch(/^300[1-9]$/);
      expect(window.text()).toMatch(/Your data: .*Zoë Müller/);
      address = link.origin;
      classroom = await openClassroom(
        browser,
        `http://${CLASSROOM_HOST}:${link.port}`,
        link.pathname,
      );
    });

    test("a class plays, and another double click opens the sign-in page", async () => {
      students = await playOneTurn(classroom);
      await uploadWorkbook(classroom);
      const second = computer.doubleClick(folder);
      expect(await second.opened()).toBe(`${address}/sign-in`);
      expect(await second.closed).toBe(0);
      expect(window.text()).not.toContain('"level"');
    });

    test("after a crash the window stays, and a restart loses nothing", async () => {
      const players = students.map((page) => new Player("", page));
      const hands = () => Promise.all(players.map((player) => player.cards()));
      const [before, next] = [await hands(), await whoseTurn(players)];
      expect(before.flat().length).toBeGreaterThan(4);

      await window.crash();
      // Wine reports a process that was killed from outside as one that ended well.
      if (!computer.isWindows) {
        await window.shows("Corner Office has stopped");
        expect(window.isOpen()).toBe(true);
      }
      // The students' pages still lead to the last port, though the usual one is now free.
      otherProgram.close();
      window = computer.doubleClick(folder);
      expect(await window.opened()).toBe(`${address}/sign-in`);
      expect(window.text()).toContain(RECOVERING);

      for (const page of students) await page.reload();
      await expect.poll(hands, SLOW).toEqual(before);
      expect(await whoseTurn(players)).toBe(next);
      await passUntil(players, [], (player) => player !== next);
    });

    test("the class's deck is downloaded", async () => {
      const deck = await exportDebrief(classroom);
      fs.writeFileSync(test.info().outputPath("class.pptx"), deck);
      await classroom.instructor.screenshot({ path: test.info().outputPath("debrief.png") });
      expect(classroom.pageErrors).toEqual([]);
      expect(window.text()).not.toContain('"level"');
    });

    test("a newer folder waits for the old one to stop, and then has its data", async () => {
      const newer = await computer.unpack("Négociation (term 2)");
      fs.writeFileSync(path.join(newer, "program/.next/BUILD_ID"), "newer");
      const migration = path.join(newer, "program/prisma/migrations/99999999999999_newer");
      fs.mkdirSync(migration);
      fs.writeFileSync(path.join(migration, "migration.sql"), 'CREATE INDEX ON "Secret" (value);');

      const refused = computer.doubleClick(newer);
      await refused.shows("Corner Office has stopped");
      expect(refused.text()).toContain("Another version of Corner Office is running");
      await refused.shows("Press ");
      expect(refused.isOpen()).toBe(true);
      refused.pressEnter();
      expect(await refused.closed).toBe(1);

      for (const page of students) await page.close();
      await window.stop();
      fs.rmSync(folder, { recursive: true });
      folder = newer;
      window = computer.doubleClick(folder);
      expect(await window.opened()).toBe(`${address}/sign-in`);
      expect(window.text()).not.toContain(RECOVERING);

      const page = classroom.instructor;
      await page.reload();
      await page.getByText("Download", { exact: true }).click();
      const deck = await download(page.getByRole("button", { name: "Slides for PowerPoint" }));
      expect(allText(deck.buffer)).toContain("Łukasz");
    });

    test("the other commands find all that they load", async () => {
      const command = (line: string) => computer.command(folder, ...line.split(" "));
      expect(await command("backup all.corneroffice")).toContain("1 account and 1 session");
      expect(await command(`reset-password ${ACCOUNT.email}`)).toContain("is now");
      expect(window.text()).not.toContain('"level"');
      await window.stop();
      expect(await command("restore all.corneroffice --replace")).toContain("Restored 1 account");

      const list = projectPath("tests/sessions/roster/lists/excel-spanish.csv");
      fs.copyFileSync(list, path.join(computer.home, "list.csv"));
      expect(await command("roster list.csv")).toContain('"name"');
      await command("simulate promotion --seats 4 --games 1 --seed 1 --out few --debrief");
      const few = path.join(computer.home, "few");
      expect(fs.readdirSync(few)).toEqual(
        expect.arrayContaining(["debrief.pdf", "debrief.pptx", "data.xlsx"]),
      );
      fs.copyFileSync(path.join(few, "debrief.pdf"), test.info().outputPath("simulated.pdf"));
    });
  });
}
