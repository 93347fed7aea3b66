// Rendered slides, kept so that changing slide is instant. They are only a cache, which any app can
// rebuild from the session's presentation.

import { EventEmitter } from "node:events";
import { erasures } from "@/lib/sessions/privacy/forget";
import { givePseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { planKey } from "@/lib/sessions/slide-plans";
import { refuse } from "@/lib/engine/result";
import { log } from "@/lib/log";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { namingOf } from "@/lib/sessions/privacy/naming";
import { exportDataOf } from "../debrief-files";
import type { DocumentWorker } from "../document-worker";
import type { PaintedSlide } from "../slides/painted";
import { presentationFor, type Presentation } from "./presentation";
import { comparisonWithRival } from "./rival";

export const NO_SLIDES = refuse("The slides could not be made. Click Update slides to try again.");

export interface MadeDeck {
  /** Its `planKey`. */
  game: string;
  slides: PaintedSlide[];
}

export interface KeptDeck {
  /** Null until it is first made. While it is made again, the old one stays. */
  made: MadeDeck | null;
  making: Promise<void> | null;
  failed: boolean;
}

interface StampedDeck extends KeptDeck {
  /** The naming, the rival and the pooling that the slides are for. */
  choices: string;
  /** What the slides were last made from. */
  stamp: string | null;
}

/**
 * An ending, a survey or a changed name updates the slides at once. Ordinary moves do not, or the
 * slides would keep changing.
 */
function stampOf(session: LiveSession, { activity, edition }: Presentation): string {
  const tables = session.activity?.number === activity ? session.tables : [];
  const playing = tables.filter(({ table }) => !table.isOver).length;
  const people = [...session.participants.values()].map(({ name, surveys }) => [
    name,
    surveys.length,
  ]);
  return JSON.stringify([edition, playing, people, erasures(session.participants.values())]);
}

export class Decks {
  private readonly kept = new WeakMap<LiveSession, Map<number, StampedDeck>>();
  private readonly watchers = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly sessions: LiveSessions,
    private readonly documentWorker: DocumentWorker,
  ) {}

  /** The slides as they are now. If they are out of date, this starts making new ones. */
  of(session: LiveSession, presentation: Presentation): KeptDeck {
    const decks = this.kept.get(session) ?? new Map<number, StampedDeck>();
    let deck = decks.get(presentation.activity);
    // Slides with names must never be shown while those with pseudonyms are being made, nor one
    // comparison in place of another.
    const { pseudonyms, pooled } = session.row;
    const choices = JSON.stringify([pseudonyms, presentation.rival, pooled]);
    if (deck?.choices !== choices) {
      deck = { choices, stamp: null, made: null, making: null, failed: false };
      this.kept.set(session, decks.set(presentation.activity, deck));
    }
    const stamp = stampOf(session, presentation);
    if (deck.stamp !== stamp && !deck.making) {
      deck.stamp = stamp;
      deck.making = this.make(session, presentation, deck);
    }
    return deck;
  }

  /** Waits only if there are no slides yet. Null if they could not be made. */
  async ready(session: LiveSession, presentation: Presentation): Promise<MadeDeck | null> {
    const deck = this.of(session, presentation);
    if (!deck.made) await deck.making;
    return deck.made;
  }

  /** Has an activity's slides made again when they are next asked for. */
  expire(session: LiveSession, activity: number): void {
    const deck = this.kept.get(session)?.get(activity);
    if (deck) deck.stamp = null;
  }

  /** Returns a function that stops watching. */
  watch({ row: { id } }: LiveSession, onMade: () => void): () => void {
    this.watchers.on(id, onMade);
    return () => this.watchers.off(id, onMade);
  }

  private async make(
    session: LiveSession,
    presentation: Presentation,
    deck: StampedDeck,
  ): Promise<void> {
    const naming = namingOf(session.row);
    try {
      if (naming === "pseudonyms") await givePseudonyms(session);
      const activity = await findActivity(this.sessions, session, presentation.activity);
      if (!activity) throw new Error(`The session has no activity ${presentation.activity}.`);
      const debrief = await Debrief.open(this.sessions, session, activity);
      const comparison = await comparisonWithRival(
        this.sessions,
        debrief,
        presentation.rival,
        naming,
      );
      const bytes = await this.documentWorker("slides", {
        ...exportDataOf(debrief, naming),
        comparison,
        guessed: presentation.asked?.finding,
      });
      const slides = JSON.parse(new TextDecoder().decode(bytes)) as PaintedSlide[];
      const { asked } = presentationFor(session, presentation.activity);
      // The room was asked while these were being made, so they may be about another finding.
      if (deck.made && asked && asked.finding !== presentation.asked?.finding) deck.stamp = null;
      else deck.made = { game: planKey(activity.game.about), slides };
      deck.failed = false;
    } catch (error) {
      log.error({ error, session: session.row.id }, "A debrief's slides could not be made.");
      deck.failed = true;
    }
    deck.making = null;
    this.watchers.emit(session.row.id);
  }
}
