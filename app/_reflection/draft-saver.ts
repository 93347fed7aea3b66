// Keeps one tab's text and the server's in step, over a network that drops and stalls.

import { nanoid } from "nanoid";
import { LONGEST_REFLECTION } from "@/lib/sessions/reflection/limits";
import { merge } from "@/lib/sessions/reflection/merge";
import type { Stored } from "@/lib/sessions/reflection/writing";
import { keepDraft, keptDrafts, post, replayed } from "./kept-drafts";

const PAUSE_MS = 1000;
const RETRY_MS = 3000;
/** An idle page asks this often, to learn of another device's words or a new deadline. */
const IDLE_MS = 30_000;

export interface DraftPlace {
  url: string;
  session: string;
  /** The first is who saves. The unsent words of any of them are taken up. */
  authors: [string, ...string[]];
}

export interface Draft {
  text: string;
  stored: Stored;
  closed: boolean;
  offline: boolean;
  /** Whether the browser has a copy of what the server lacks. */
  kept: boolean;
  handingIn: boolean;
  /** Words from another device have been joined to these. */
  merged: boolean;
  /** Why the server will take nothing from this browser. */
  refusal: string | null;
}

export class DraftSaver {
  private draft: Draft;
  private readonly tab = nanoid();
  private readonly listeners = new Set<() => void>();
  /** Sent again until it is answered, so that a lost answer is never taken for another device. */
  private tried: string | null = null;
  private busy = false;
  private running = false;
  private timer?: ReturnType<typeof setTimeout>;
  private nextAt = Infinity;
  private serverAheadMs: number;

  constructor(
    private readonly place: DraftPlace,
    stored: Stored,
  ) {
    this.serverAheadMs = stored.now - Date.now();
    this.draft = {
      ...{ stored, text: stored.text, closed: stored.now >= stored.due, refusal: null },
      ...{ offline: false, kept: true, handingIn: false, merged: false },
    };
  }

  readonly read = (): Draft => this.draft;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Returns a function that stops it. */
  start(): () => void {
    this.running = true;
    this.takeUpKept();
    void this.sync();
    const watching = setInterval(() => this.watchDeadline(), PAUSE_MS / 4);
    return () => {
      this.running = false;
      clearInterval(watching);
      clearTimeout(this.timer);
    };
  }

  type(text: string): void {
    // Postgres takes no NUL, and no half of a surrogate pair.
    this.change({ text: text.replace(/[\0\p{Surrogate}]/gu, "") });
    this.syncWithin(PAUSE_MS);
  }

  handIn(): void {
    this.change({ handingIn: true, merged: false });
    void this.sync();
  }

  async sync(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const reached = await this.exchange();
    this.busy = false;
    this.nextAt = Infinity;
    const { text, stored, handingIn, refusal } = this.draft;
    const hasMore =
      !refusal && text.length <= LONGEST_REFLECTION && (text !== stored.text || handingIn);
    this.syncWithin(!reached ? RETRY_MS : hasMore ? PAUSE_MS : IDLE_MS);
  }

  private async exchange(): Promise<boolean> {
    const { stored, text, handingIn } = this.draft;
    const sent = this.tried ?? (text.length > LONGEST_REFLECTION ? stored.text : text);
    this.tried = sent === stored.text ? null : sent;
    this.change({});
    const handIn = handingIn && sent === text;
    const save = { author: this.place.authors[0], base: stored.revision, text: sent, handIn };
    const answer = await post(this.place.url, save).catch(() => null);
    if (!answer) {
      this.change({ offline: true });
      return false;
    }
    this.tried = null;
    if (!answer.ok) {
      this.change({ offline: false, handingIn: false, refusal: answer.reason });
      return true;
    }
    const now = answer.value;
    const wasTaken = now.text === sent;
    const ancestor = wasTaken ? sent : stored.text;
    const typed = this.draft.text;
    const joined = merge(ancestor, typed, now.text);
    this.serverAheadMs = now.now - Date.now();
    this.change({
      ...{ stored: now, text: joined, offline: false, refusal: null },
      closed: now.now >= now.due,
      merged: this.draft.merged || (joined !== typed && joined !== now.text),
      handingIn: this.draft.handingIn && !(handIn && wasTaken),
    });
    return true;
  }

  /** What a closed or reloaded tab had not sent. */
  private takeUpKept(): void {
    const { session, authors } = this.place;
    for (const [tab, kept] of keptDrafts()) {
      if (tab === this.tab || kept.session !== session || !authors.includes(kept.author)) continue;
      const { stored, text: before, merged } = this.draft;
      const text = replayed(kept, stored.text, before);
      this.change({ text, merged: merged || (text !== kept.text && text !== before) });
      if (this.draft.kept) keepDraft(tab, null);
    }
  }

  private watchDeadline(): void {
    if (this.draft.closed || Date.now() + this.serverAheadMs < this.draft.stored.due) return;
    this.change({ closed: true });
    void this.sync();
  }

  /** It never puts a save off, so that someone who types without a pause is still saved. */
  private syncWithin(ms: number): void {
    if (!this.running || this.nextAt <= Date.now() + ms) return;
    this.nextAt = Date.now() + ms;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), ms);
  }

  private change(changes: Partial<Draft>): void {
    const draft = { ...this.draft, ...changes };
    const { url, session, authors } = this.place;
    const { text, stored } = draft;
    const base = { text: stored.text, revision: stored.revision };
    const unsent = { url, session, author: authors[0], base, text, tried: this.tried };
    const isSaved = text === stored.text && this.tried === null;
    this.draft = { ...draft, kept: keepDraft(this.tab, isSaved ? null : unsent) };
    for (const listener of this.listeners) listener();
  }
}
