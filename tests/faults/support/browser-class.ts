// Twelve tables of Promotion in play, each with four students and a bot. The console and one
// student's page are open in a real browser.

import { expect, type Browser, type Page } from "@playwright/test";
import { nanoid } from "nanoid";
import { appBuild } from "@/lib/cli/prepare/steps.js";
import { openDatabase, type DatabaseLocation } from "@/lib/db/open";
import { seededRandom } from "@/lib/engine/random";
import type { ConsoleScreen } from "@/lib/live/console/console-screen";
import { Classroom, makeAccount } from "../../e2e/support/class";
import { callAction } from "../../support/actions";
import type { App } from "../../support/app";
import { audit } from "./audit";
import { Student } from "./student";

export const LONG = Boolean(process.env.FAULTS_LONG);
export const SEED = Number(process.env.FAULTS_SEED ?? 1);
export const LOST = "The connection is lost";
export const UNSAVED = "cannot save moves";
const TABLES = 12;
const PATIENTLY = { timeout: 60_000, intervals: [100] };

export class BrowserClass {
  readonly students: Student[] = [];
  /** The first student's seat, open in a browser too. */
  laptop!: Page;
  private launches = 0;

  private constructor(
    readonly classroom: Classroom,
    private readonly port: number,
  ) {}

  /** Everyone reaches the app through `port`, which may be a proxy's. */
  static async open(browser: Browser, app: App, port = app.port) {
    const url = app.url.replace(String(app.port), String(port));
    const classroom = new Classroom({ ...app, url }, browser);
    classroom.instructor = await classroom.laptop();
    await makeAccount(classroom.instructor, app);
    await classroom.newSession();

    const browserClass = new BrowserClass(classroom, port);
    const path = `/play/${classroom.code}`;
    for (let count = 0; count < TABLES * 4; count++) {
      const random = seededRandom(SEED * 1000 + count);
      const student = new Student(`http://127.0.0.1:${port}${path}`, classroom.code, random);
      browserClass.students.push(student);
      await student.join(`Student ${count + 1}`);
    }
    await browserClass.launch();
    await classroom.step("Live");

    browserClass.laptop = await classroom.laptop();
    const cookie = { name: "participant", value: browserClass.students[0]!.token, path };
    await browserClass.laptop.context().addCookies([{ ...cookie, domain: new URL(url).hostname }]);
    await browserClass.laptop.goto(url + path);
    await browserClass.laptop.getByRole("button", { name: "Continue" }).click();
    await browserClass.playsOn();
    return browserClass;
  }

  get pages() {
    return [this.laptop, this.classroom.instructor];
  }

  /** Waits until both pages say this, or neither does. */
  async pagesSay(text: string, visible = true) {
    for (const page of this.pages)
      await expect(page.getByText(text)).toBeVisible({ visible, timeout: PATIENTLY.timeout });
  }

  /** Each poll of the console's must ask the database who may look, so it may say the connection is lost. */
  async pagesSayUnsaved() {
    const { timeout } = PATIENTLY;
    await expect(this.laptop.getByText(UNSAVED)).toBeVisible({ timeout });
    const trouble = new RegExp(`${UNSAVED}|${LOST}`);
    await expect(this.classroom.instructor.getByText(trouble)).toBeVisible({ timeout });
  }

  /** Waits until every table has taken something new from its students, and shown it. */
  async playsOn() {
    if (this.students.some(({ screen }) => screen?.table?.status === "finished"))
      await this.launch();
    const marks = this.students.map(({ ledger }) => ledger.length);
    const stuck = () => {
      const waiting = new Set(this.students.map(({ screen }) => screen?.table?.id));
      this.students.forEach(({ ledger, screen }, index) => {
        if (screen?.table?.status === "finished") waiting.delete(screen.table.id);
        for (const { table, taken } of ledger.slice(marks[index])) if (taken) waiting.delete(table);
      });
      return waiting.size;
    };
    await expect.poll(stuck, PATIENTLY).toBe(0);
  }

  /** The student in the browser says something, which is then shown once. */
  async talks() {
    const text = `hello ${nanoid()}`;
    await this.laptop.getByLabel("Message").fill(text);
    await this.laptop.getByRole("button", { name: "Send", exact: true }).click();
    const shown = this.laptop.getByRole("log", { name: "Talk" }).getByText(text);
    await expect(shown).toHaveCount(1, PATIENTLY);
  }

  /** Ends the apps with SIGTERM while play goes on, then checks every ledger against the database. */
  async closeAndAudit(apps: App[], location: DatabaseLocation) {
    const began = performance.now();
    const endings = await Promise.all(apps.map((app) => app.kill("SIGTERM")));
    const closedInMs = Math.round(performance.now() - began);
    await this.close();
    expect(endings.map(({ code }) => code)).toEqual(apps.map(() => 0));
    expect(this.classroom.pageErrors).toEqual([]);
    for (const { stderr } of endings) {
      expect(stderr).not.toMatch(/psst|hello|Student \d/);
      // The long run's upgrade builds the app, and says so before the log begins.
      for (const line of stderr.replace(appBuild.progress, "").split("\n").filter(Boolean))
        expect(line).toMatch(/^\{"level":.*\}$/);
    }

    const { db, close } = await openDatabase(location);
    const counts = await audit(db, this.classroom.code, this.students).finally(close);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
    return { ...counts, closedInMs };
  }

  async close() {
    await Promise.all([this.classroom.close(), ...this.students.map((each) => each.leave())]);
  }

  private async launch() {
    const { instructor } = this.classroom;
    const id = /sessions\/(\w+)/.exec(instructor.url())![1];
    const cookies = await instructor.context().cookies();
    const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
    const page = `http://127.0.0.1:${this.port}/sessions/${id}`;
    const number = ++this.launches;
    await expect(async () => {
      const frame = await fetch(`${page}/stream?poll`, { headers: { cookie } });
      const { people } = (await frame.json()).screen as ConsoleScreen;
      expect(people.filter(({ here }) => !here)).toEqual([]);
      const tables = Array.from({ length: TABLES }, (_, table) => ({
        number: table + 1,
        people: people.slice(table * 4, table * 4 + 4).map(({ id }) => id),
      }));
      const plan = { game: "promotion", options: {}, pace: "brisk", minutes: null, bots: "mixed" };
      const sent = { ...plan, number, tables, size: 5 };
      const launched = await callAction(`${page}/tables`, cookie, "launchActivity", id, sent);
      expect(launched).toMatchObject({ ok: true });
    }).toPass(PATIENTLY);
    const seated = ({ screen }: Student) => screen?.table?.status === "playing";
    await expect.poll(() => this.students.every(seated), PATIENTLY).toBe(true);
  }
}
