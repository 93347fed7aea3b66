// A student with no browser, who plays at random and keeps a ledger of what the app answered.

import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import type { Prompt } from "@/lib/engine/prompt";
import type { Random } from "@/lib/engine/random";
import type { Frame } from "@/lib/live/frames";
import type { StudentScreen } from "@/lib/live/screens";
import { patched } from "@/lib/patch";
import type { JournalItem } from "@/lib/tables/journal";
import type { StudentCommand } from "@/lib/tables/requests";
import { callAction } from "../../support/actions";
import { ask } from "../../support/http";

export interface LedgerLine {
  table: string;
  seat: number;
  id: string;
  /** What it answered, unless it was talk. */
  prompt?: Prompt;
  /** Null while no answer has come. */
  taken: boolean | null;
}

const RETRY_MS = 700;
const HEARTBEAT_MS = 14_000;
const POLL_MS = 2000;
const SILENCE_MS = 7000;

export class Student {
  readonly token = nanoid();
  readonly ledger: LedgerLine[] = [];
  /** All that they were shown, by the journal's id. */
  readonly journals = new Map<string, JournalItem[]>();
  /** Journals that took back a line that had been shown. */
  readonly rewound: string[] = [];
  screen: StudentScreen | null = null;
  private journalId = "";
  private readonly leaving = new AbortController();
  private running: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly page: string,
    private readonly code: string,
    private readonly random: Random,
  ) {}

  async join(name: string) {
    const typed = { name, token: this.token };
    const joined = await callAction(this.page, "", "joinSession", this.code, typed);
    if (!joined.ok) throw new Error(joined.reason);
    this.running = Promise.all([this.follow(), this.play(), this.beat()]);
  }

  async leave() {
    this.leaving.abort();
    await this.running;
  }

  private get cookie() {
    return `participant=${this.token}`;
  }

  private async beat() {
    const { signal } = this.leaving;
    const options = { method: "HEAD", headers: { cookie: this.cookie }, signal };
    while (await sleep(HEARTBEAT_MS, true, { signal }).catch(() => false))
      await ask(`${this.page}/stream`, options).catch(String);
  }

  private async play() {
    while (!this.leaving.signal.aborted) {
      await sleep(500 + this.random.int(0, 1500));
      const table = this.screen?.table;
      if (table?.status !== "playing" || table.pause) continue;
      // Questions that need no answer are left to their timers.
      // Copied, since later frames change the screen in place.
      const prompt = structuredClone(table.prompts.find(({ optional }) => !optional));
      if (prompt) {
        const choice = this.random.pick(prompt.choices);
        await this.send(
          { type: "move", move: { type: "answer", prompt: prompt.id, choice } },
          prompt,
        );
      } else if (this.random.chance(0.08)) {
        await this.send({ type: "say", channel: { type: "table" }, text: `psst ${nanoid()}` });
      }
    }
  }

  private async send(request: StudentCommand, prompt?: Prompt) {
    const { id: table, seat } = this.screen!.table!;
    const line: LedgerLine = { table, seat, id: nanoid(), prompt, taken: null };
    this.ledger.push(line);
    while (line.taken === null && !this.leaving.signal.aborted) {
      const sent = { table, id: line.id, request };
      await callAction(this.page, this.cookie, "sendRequest", this.code, sent).then(
        ({ ok }) => (line.taken = ok),
        () => sleep(RETRY_MS),
      );
    }
  }

  /** By stream, or by polling while a stream stays silent and polls are answered. */
  private async follow() {
    let polling = false;
    while (!this.leaving.signal.aborted) {
      const from = this.journals.get(this.journalId)?.length ?? 0;
      const address = `${this.page}/stream?journal=${this.journalId}&from=${from}`;
      const ending = await this.read(polling ? `${address}&poll` : address);
      polling = ending === (polling ? "answered" : "silent");
      await sleep(polling ? POLL_MS : RETRY_MS);
    }
  }

  private async read(address: string) {
    let ending = "broken";
    const options = { headers: { cookie: this.cookie }, signal: this.leaving.signal };
    const request = get(address, { ...options, agent: false, timeout: SILENCE_MS });
    request.on("timeout", () => ((ending = "silent"), request.destroy())).on("error", String);
    try {
      const [response] = (await once(request, "response")) as [IncomingMessage];
      let unread = "";
      for await (const text of response.setEncoding("utf8")) {
        const events = (unread + text).split("\n\n");
        unread = events.pop()!;
        for (const event of events) this.show(JSON.parse(event.slice("data: ".length)));
      }
      if (response.statusCode === 200 && unread) {
        this.show(JSON.parse(unread));
        ending = "answered";
      }
    } catch {
      // The app is down, or the network has dropped the request.
    }
    return ending;
  }

  private show({ screen, patch, journal }: Frame<StudentScreen>) {
    this.screen = screen ?? patched(this.screen, patch);
    if (!journal) return;
    const shown = this.journals.get(journal.id) ?? [];
    if (journal.id === this.journalId && journal.from < shown.length) this.rewound.push(journal.id);
    this.journalId = journal.id;
    this.journals.set(journal.id, [...shown.slice(0, journal.from), ...journal.items]);
  }
}
