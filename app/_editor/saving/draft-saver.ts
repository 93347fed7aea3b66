// Keeps a draft in this browser from each keystroke until the server has it.

import { isEqual } from "es-toolkit";
import { nanoid } from "nanoid";
import type { Result } from "@/lib/engine/result";

export type Saved<Draft> = { id: string; revision: string; draft: Draft };
export type Save<Draft> = { after: string; revision: string; draft: Draft };

export interface Saving<Draft> {
  draft: Draft;
  /** In a `conflict`, the scenario was changed or deleted elsewhere, and nothing more is sent. */
  status: "saved" | "saving" | "offline" | "refused" | "conflict";
  reason?: string;
  /** False if this browser would not keep the unsaved changes. */
  isKept: boolean;
}

/** All that a later page needs to carry on where this one stopped. */
type Kept<Draft> = { revision: string; unanswered: Save<Draft> | null; draft: Draft };

type DraftStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

const PAUSE_MS = 600;
const RETRY_MS = 3000;

export class DraftSaver<Draft> {
  state: Saving<Draft>;
  private revision: string;
  /** Each tab has a key of its own. */
  private readonly key: string;
  /** It may have been stored though no answer came, so it is repeated before anything newer. */
  private unanswered: Save<Draft> | null = null;
  private isSending = false;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly watchers = new Set<() => void>();

  constructor(
    private readonly saved: Saved<Draft>,
    private readonly send: (save: Save<Draft>) => Promise<Result<boolean>>,
    private readonly storage: () => DraftStorage,
  ) {
    this.revision = saved.revision;
    this.key = `draft:${saved.id}:${nanoid()}`;
    this.state = { draft: saved.draft, status: "saved", isKept: true };
  }

  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  /** Takes up what an earlier page left unsaved. */
  recover(): void {
    this.withStorage((storage) => {
      const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "");
      for (const key of keys.filter((each) => each.startsWith(`draft:${this.saved.id}:`))) {
        if (this.state.status !== "saved") return;
        const { revision, unanswered, draft } = JSON.parse(
          storage.getItem(key) ?? "",
        ) as Kept<Draft>;
        if (!isEqual(draft, this.saved.draft)) {
          this.revision = revision;
          this.unanswered = unanswered;
          this.edit(draft);
        }
        if (this.state.isKept) storage.removeItem(key);
      }
    });
  }

  edit(draft: Draft): void {
    const { status } = this.state;
    this.set({ draft, status: status === "saved" || status === "refused" ? "saving" : status });
    this.keep();
    if (status !== "offline") this.saveIn(PAUSE_MS);
  }

  /** Gives up this page's unsaved changes. */
  discard(): void {
    this.withStorage((storage) => storage.removeItem(this.key));
  }

  async save(): Promise<void> {
    if (this.isSending || ["saved", "conflict"].includes(this.state.status)) return;
    const { draft } = this.state;
    const save = (this.unanswered ??= { after: this.revision, revision: nanoid(), draft });
    this.keep();
    this.isSending = true;
    const answer = await this.send(save).catch(() => null);
    this.isSending = false;
    if (!answer) {
      this.set({ status: "offline" });
      return this.saveIn(RETRY_MS);
    }
    this.unanswered = null;
    if (answer.ok && !answer.value) return this.set({ status: "conflict" });
    if (answer.ok) this.revision = save.revision;
    if (this.state.draft !== save.draft) {
      this.set({ status: "saving" });
      return this.save();
    }
    if (!answer.ok) return this.set({ status: "refused", reason: answer.reason });
    this.discard();
    this.set({ status: "saved" });
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), ms);
  }

  private keep(): void {
    const kept: Kept<Draft> = {
      revision: this.revision,
      unanswered: this.unanswered,
      draft: this.state.draft,
    };
    this.set({
      isKept: this.withStorage((storage) => storage.setItem(this.key, JSON.stringify(kept))),
    });
  }

  /** A browser's storage can be full, or turned off. */
  private withStorage(act: (storage: DraftStorage) => void): boolean {
    try {
      act(this.storage());
      return true;
    } catch {
      return false;
    }
  }

  private set(change: Partial<Saving<Draft>>): void {
    this.state = { ...this.state, ...change };
    for (const watcher of this.watchers) watcher();
  }
}
