// One session with a finished game and one in play, and a browser's cookies for each kind of visitor.
// It is all made over HTTP, as browsers would make it.

import { nanoid } from "nanoid";
import { draftOf } from "@/lib/cases/draft/draft";
import type { ConsoleScreen } from "@/lib/live/console/console-screen";
import { SMALL_CASE } from "../cases/small-case";
import { builtActions, postAction, resultIn } from "../support/actions";
import type { App } from "../support/app";
import { ask } from "../support/http";
import { signIn } from "../support/sign-in";

export const PASSWORD = "correct horse battery";
/** What nobody outside the session may see, and what nobody outside table 1 may. */
export const SECRETS = {
  name: "Canary Student",
  talk: "canary talk",
  brief: "canary brief",
  course: "canary course",
  enrolled: "Canary Enrolled",
};

export const ACCOUNTS = ["owner", "instructor", "assistant", "another instructor"] as const;
export const STUDENTS = ["student", "student of another table"] as const;
export const ROLES = [
  ...ACCOUNTS,
  "paired device",
  "device of another session",
  ...STUDENTS,
  "removed student",
  "student of another session",
  // Two browsers of one student in a course. Only the first has used their private link.
  "linked student",
  "student who picked the name",
  "stranger",
] as const;
export type Role = (typeof ROLES)[number];

export const emailOf = (role: string) => `${role.replaceAll(" ", ".")}@example.edu`;

export class TestSite {
  readonly cookies = Object.fromEntries(ROLES.map((role) => [role, ""])) as Record<Role, string>;
  id = "";
  code = "";
  /** The student's id, and their table's in the game that is in play. */
  person = "";
  table = "";
  reportToken = "";
  ownCase = "own-none";
  course = "none";
  /** A session of that course, with a report, homework and a reflection, and its game's table. */
  week = "";
  weekTable = "";
  screen!: ConsoleScreen;

  private constructor(readonly app: App) {}

  static async open(app: App) {
    const site = new TestSite(app);
    await site.makeAccounts();
    await site.newSession();
    await site.join("student of another session", "Elsewhere");
    await site.pair("device of another session");
    await site.runCourse();
    await site.newSession();
    await site.pair("paired device");
    await site.do("instructor", "shareSession", site.id, emailOf("assistant"));
    const draft = { ...draftOf(SMALL_CASE), title: SECRETS.brief, background: SECRETS.brief };
    site.ownCase = String(await site.do("instructor", "newScenario", { game: "case", draft }));
    await site.play();
    return site;
  }

  /** Fills in a route's `[id]`, `[code]` and so on. A token is a wrong one. */
  url(route: string) {
    const parts = {
      id: this.id,
      code: this.code,
      table: "1",
      scenario: this.ownCase,
      course: this.course,
      session: this.week,
      token: "w".repeat(24),
      reader: "teach",
      page: "seating",
    };
    const path = route.replace(/\[(\w+)\]/g, (_, part: keyof typeof parts) => parts[part]);
    return this.app.loopbackUrl + path;
  }

  get(role: Role, route: string, headers = {}) {
    return ask(this.url(route), { headers: { cookie: this.cookies[role], ...headers } });
  }

  post(role: Role, action: string, args: unknown[], headers = {}) {
    const page = this.url(builtActions().get(action)!.page);
    return postAction(page, action, args, { cookie: this.cookies[role], ...headers });
  }

  async do(role: Role, action: string, ...args: unknown[]) {
    const result = resultIn(await this.post(role, action, args));
    if (!result?.ok) throw new Error(`${action} failed: ${result?.reason}\n${this.app.output}`);
    return result.value;
  }

  /** Two tables of four with no timers, where nothing happens by itself. */
  plan(number: number) {
    const people = this.screen.people.map(({ id }) => id);
    const tables = [0, 1].map((at) => ({
      number: at + 1,
      people: people.slice(at * 4, at * 4 + 4),
    }));
    const settings = { game: "promotion", options: {}, pace: "off", minutes: null, bots: "mixed" };
    return { ...settings, number, tables, size: 4 };
  }

  command(command: object) {
    return { id: nanoid(), table: null, command };
  }

  say(text: string) {
    const request = { type: "say", channel: { type: "table" }, text };
    return { table: this.table, id: nanoid(), request };
  }

  private async makeAccounts() {
    const lastPart = (link: unknown) => String(link).split("/").at(-1);
    for (const role of ACCOUNTS) {
      const account = { email: emailOf(role), password: PASSWORD };
      if (role === "owner")
        await this.do("stranger", "register", lastPart(this.app.setupLink), account);
      else {
        const link = await this.do("owner", "inviteInstructor", account.email);
        await this.do("stranger", "acceptAsNew", lastPart(link), account);
      }
      this.cookies[role] = (await signIn(this.app.loopbackUrl, account)).cookie;
    }
  }

  private async newSession() {
    const { headers } = await this.post("instructor", "newSession", []);
    this.id = /sessions\/(\w+)/.exec(String(headers["x-action-redirect"]))![1]!;
    await this.look();
  }

  private async look() {
    const { text } = await this.get("instructor", "/sessions/[id]/stream?poll");
    this.screen = JSON.parse(text).screen;
    this.code = this.screen.code;
  }

  private async join(role: Role | null, name: string) {
    const token = nanoid();
    await this.do("stranger", "joinSession", this.code, { name, token });
    if (role) this.cookies[role] = `participant=${token}`;
  }

  private async pair(role: Role) {
    const { headers } = await this.post("stranger", "askForNumber", []);
    this.cookies[role] = headers["set-cookie"]![0]!.split(";")[0]!;
    const { text } = await this.get(role, "/pair");
    await this.do("instructor", "pairDevice", this.id, />(\d{3} \d{3})</.exec(text)![1]);
  }

  private async runCourse() {
    const course = (this.course = String(await this.do("instructor", "newCourse", SECRETS.course)));
    const people = [
      { name: SECRETS.enrolled, email: null, group: null, section: null, identifiers: {} },
    ];
    await this.do("instructor", "addStudents", course, { people, replace: false });
    const meeting = { title: "Week 1", date: null, section: null, weeks: 1 };
    const week = String(await this.do("instructor", "newCourseSession", course, meeting));
    this.id = this.week = week;
    await this.look();

    const { text } = await this.get("instructor", "/courses/[course]/links/file");
    const { headers } = await this.get("stranger", /\/me\/link\/\w+/.exec(text)![0]);
    this.cookies["linked student"] = headers["set-cookie"]![0]!.split(";")[0]!;
    const joining = { person: this.screen.people[0]!.id, token: nanoid() };
    await this.do("stranger", "joinFromList", this.code, joining);
    this.cookies["student who picked the name"] = `participant=${joining.token}`;

    await this.look();
    const plan = this.plan(1);
    const tables = plan.tables.slice(0, 1);
    await this.do("instructor", "launchActivity", week, {
      ...plan,
      game: "office-gossip",
      size: 7,
      tables,
    });
    await this.do("instructor", "controlTables", week, this.command({ type: "stop" }));
    await this.do("instructor", "releaseReports", week, { activity: 1, released: true });
    const when = { type: "in-class", minutes: 60 };
    await this.do("instructor", "assignReflection", week, { question: "Why?", outOf: 10, when });
    const settings = { options: {}, contrast: null, pace: "off", minutes: "", bots: "mixed" };
    const planned = { id: "next", game: "promotion", briefing: 0, debrief: 0, homework: true };
    const seating = { method: "random", tables: null, today: null };
    await this.do("instructor", "keepLesson", week, {
      ...{ revision: 1, startsAt: "" },
      games: [{ ...planned, ...seating, settings: { ...settings, paused: false, size: null } }],
    });
    await this.look();
    this.weekTable = this.screen.activity!.tables[0]!.id;
  }

  private async play() {
    const roles = { 0: "student", 4: "student of another table", 8: "removed student" };
    for (let count = 0; count < 9; count++)
      await this.join(Object(roles)[count] ?? null, count ? `Student ${count}` : SECRETS.name);
    await this.look();
    const { id, screen } = this;
    this.person = screen.people[0]!.id;

    await this.do("instructor", "launchActivity", id, this.plan(1));
    await this.do("instructor", "controlTables", id, this.command({ type: "stop" }));
    await this.do("instructor", "releaseReports", id, { activity: 1, released: true });
    const report = await this.get("student", "/play/[code]/reports");
    this.reportToken = /\/report\/([\w-]+)/.exec(report.text)![1]!;

    await this.do("instructor", "launchActivity", id, this.plan(2));
    const removal = { person: screen.people[8]!.id, change: { type: "remove" } };
    await this.do("instructor", "changeAttendee", id, removal);
    await this.look();
    this.table = this.screen.activity!.tables[0]!.id;
    await this.do("student", "sendRequest", this.code, this.say(SECRETS.talk));
  }
}
