// Everything that a live page is sent leaves through here: at first load, by stream and by poll.

import { patchBetween, type Patch } from "@/lib/patch";
import type { JournalItem } from "@/lib/tables/journal";

/** What one viewer is following. */
export interface Source<Screen extends object> {
  screen(): Screen;
  journal?(): { id: string; items: readonly JournalItem[]; content?: unknown } | null;
  /** Does the slow part of the next screen in short steps, between which others have their turn. */
  prepare?(): Promise<void>;
  /** Returns a function that stops. */
  watch(onChange: () => void): () => void;
  /** Whether the viewer has lost the right to it, which ends their stream. */
  revoked?(): boolean;
  /** The least time between two frames. */
  gapMs: number;
  /** How often to look again unasked, for what only time changes. It doubles as a sign of life. */
  tickMs: number;
}

/** How much of which journal a page already has. */
export interface Cursor {
  id: string;
  length: number;
}

const NO_JOURNAL: Cursor = { id: "", length: 0 };

/** A connection's first frame has the whole `screen`, and later ones a `patch` to it. */
export interface Frame<Screen> {
  now: number;
  /** Comes with `screen`. A page from another build reloads, since its code may not fit. */
  build?: string;
  screen?: Screen;
  patch?: Patch;
  /** Keep the first `from` items, and add these. A game's `content` comes once, with item 0. */
  journal?: { id: string; from: number; items: JournalItem[]; content?: unknown };
}

export class FrameMaker<Screen extends object> {
  private sent: Screen | null = null;

  constructor(
    private readonly source: Source<Screen>,
    private cursor: Cursor = NO_JOURNAL,
  ) {}

  next(): Frame<Screen> {
    const frame: Frame<Screen> = { now: Date.now() };
    const screen = this.source.screen();
    if (this.sent) frame.patch = patchBetween(this.sent, screen);
    else Object.assign(frame, { screen, build: process.env.CORNER_OFFICE_BUILD });
    this.sent = screen;

    const { id, items, content } = this.source.journal?.() ?? { id: NO_JOURNAL.id, items: [] };
    const continues = id === this.cursor.id && this.cursor.length <= items.length;
    const from = continues ? this.cursor.length : 0;
    if (!continues || from < items.length) frame.journal = { id, from, items: items.slice(from) };
    if (frame.journal && from === 0 && content) frame.journal.content = content;
    this.cursor = { id, length: items.length };
    return frame;
  }
}

export function hasNews({ screen, patch, journal }: Frame<unknown>): boolean {
  return Boolean(screen ?? patch ?? journal);
}
