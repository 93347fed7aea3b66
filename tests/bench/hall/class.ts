// One session with its students and its console, each on a connection of their own.

import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { seededRandom } from "@/lib/engine/random";
import type { ConsoleScreen } from "@/lib/live/console/console-screen";
import { builtActions } from "../../support/actions";
import { Browser } from "./browser";
import { waitFor } from "./load";
import { OPTIONS } from "./policy";
import { SEATS, type Stored } from "./stored";
import { DrivenTable, type Move, type Student } from "./table";

const HEARTBEAT_MS = 14_000;

const action = (name: string) => builtActions().get(name)!.id;

export class Class {
  readonly students: Student[] = [];
  readonly console: Browser<ConsoleScreen>;
  tables: DrivenTable[] = [];
  /** How long each move took to reach the console. */
  consoleDelays: number[] = [];
  private unseen: Move[] = [];
  private readonly heartbeats: NodeJS.Timeout[] = [];
  private readonly random = seededRandom(1);

  private constructor(
    private readonly origin: string,
    cookie: string,
    readonly session: Stored,
  ) {
    this.console = new Browser(origin, cookie);
    this.console.onFrame = () => this.noteConsole();
  }

  /** Those who have joined already open their pages. */
  static async open(origin: string, cookie: string, session: Stored) {
    const made = new Class(origin, cookie, session);
    await Promise.all([
      made.console.follow(`/sessions/${session.id}/stream`),
      ...session.tokens.map((token) => made.follow(new Browser(origin, `participant=${token}`))),
    ]);
    return made;
  }

  /** A newcomer loads the page with its scripts and styles, types a name, and opens a stream. */
  async join(name: string) {
    const { code } = this.session;
    const token = nanoid();
    const stranger = new Browser(this.origin, "");
    const page = (await stranger.ask("GET", `/play/${code}`)).text();
    const files = new Set(page.match(/\/_next\/static\/[\w/.~-]+\.(js|css)/g));
    await Promise.all([...files].map((file) => stranger.ask("GET", file)));
    await stranger.act(`/play/${code}`, action("joinSession"), code, { name, token });
    stranger.close();
    await this.follow(new Browser(this.origin, `participant=${token}`));
  }

  /** Gives the milliseconds from the instructor's click until every student's screen has a table. */
  async launch(pace = "standard") {
    const { id } = this.session;
    await waitFor("the console", () => this.console.screen!.people.length === this.students.length);
    const { people, activity } = this.console.screen!;
    const tables = Array.from({ length: people.length / SEATS }, (_, index) => ({
      number: index + 1,
      people: people.slice(index * SEATS, (index + 1) * SEATS).map((person) => person.id),
    }));
    const number = (activity?.number ?? 0) + 1;
    const plan = { game: "promotion", options: OPTIONS, pace, minutes: null };
    const before = new Set([undefined, ...this.students.map(({ screen }) => screen!.table?.id)]);

    const began = performance.now();
    const sent = { ...plan, bots: "mixed", number, tables, size: SEATS };
    await this.console.act(`/sessions/${id}/tables`, action("launchActivity"), id, sent);
    await waitFor("seating", () =>
      this.students.every(({ screen }) => !before.has(screen!.table?.id)),
    );
    const seatedMs = performance.now() - began;

    await waitFor("the console", () => this.console.screen!.activity?.number === number);
    await this.sitDown();
    return seatedMs;
  }

  async sitDown() {
    await sleep(300);
    this.unseen = [];
    this.tables = this.console.screen!.activity!.tables.map(({ id }) => {
      const seated = this.students.filter(({ screen }) => screen!.table!.id === id);
      return new DrivenTable(seated, this.random, (move) => this.unseen.push(move));
    });
  }

  /** The share of turns in which a card is played. */
  playCards(share: number) {
    for (const table of this.tables) table.playShare = share;
  }

  async consoleCaughtUp() {
    await waitFor("the console", () => this.unseen.length === 0);
    return this.consoleDelays.splice(0);
  }

  close() {
    this.heartbeats.forEach(clearInterval);
    for (const browser of [this.console, ...this.students]) browser.close();
  }

  private async follow(student: Student) {
    const stream = `/play/${this.session.code}/stream`;
    await student.follow(stream);
    this.students.push(student);
    const beat = () => void student.ask("HEAD", stream).catch(String);
    this.heartbeats.push(setInterval(beat, HEARTBEAT_MS));
  }

  private noteConsole() {
    const now = performance.now();
    const tables = this.console.screen!.activity?.tables ?? [];
    this.unseen = this.unseen.filter(({ table, sentAt, isOn }) => {
      if (!isOn(tables[table - 1]!)) return true;
      this.consoleDelays.push(now - sentAt);
      return false;
    });
  }
}
