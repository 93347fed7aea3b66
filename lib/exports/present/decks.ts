// Painted slides, kept so that turning one costs nothing. They are only a cache: any app can make
// them again from a session's plan.

import { EventEmitter } from "node:events";
import { erasures } from "@/lib/sessions/privacy/forget";
import { givePseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { log } from "@/lib/log";
import type { Room } from "@/lib/sessions/live-session";
import type { Rooms } from "@/lib/sessions/live-sessions";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { namingOf } from "../formats";
import type { Press } from "../document-worker";
import type { PaintedSlide } from "../slides/painted";
import type { Plan } from "./presentation";
import { comparisonWithRival } from "./rival";

export interface KeptDeck {
  /** Null until they are first made. While they are made again, the old ones stay. */
  slides: PaintedSlide[] | null;
  making: Promise<void> | null;
  failed: boolean;
}

interface StampedDeck extends KeptDeck {
  /** The naming and the rival that the slides are for. */
  choices: string;
  /** What the slides were last made from. */
  stamp: string | null;
}

/** An ending, a survey or a changed name shows at once. A move would only make the slides fidget. */
function stampOf(room: Room, { activity, edition }: Plan): string {
  const tables = room.activity?.number === activity ? room.tables : [];
  const playing = tables.filter(({ table }) => !table.isOver).length;
  const people = [...room.people.values()].map(({ name, surveys }) => [name, surveys.length]);
  return JSON.stringify([edition, playing, people, erasures(room.people.values())]);
}

export class Decks {
  private readonly kept = new WeakMap<Room, Map<number, StampedDeck>>();
  private readonly watchers = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly rooms: Rooms,
    private readonly press: Press,
  ) {}

  /** What there is now. If that is out of date, the making of better has begun. */
  of(room: Room, plan: Plan): KeptDeck {
    const decks = this.kept.get(room) ?? new Map<number, StampedDeck>();
    let deck = decks.get(plan.activity);
    // Slides with names must not stand in for those with pseudonyms, even for a moment, nor one
    // comparison for another.
    const choices = JSON.stringify([room.session.pseudonyms, plan.rival]);
    if (deck?.choices !== choices) {
      deck = { choices, stamp: null, slides: null, making: null, failed: false };
      this.kept.set(room, decks.set(plan.activity, deck));
    }
    const stamp = stampOf(room, plan);
    if (deck.stamp !== stamp && !deck.making) {
      deck.stamp = stamp;
      deck.making = this.make(room, plan, deck);
    }
    return deck;
  }

  /** Waits only if there are no slides yet. Null if they could not be made. */
  async slides(room: Room, plan: Plan): Promise<PaintedSlide[] | null> {
    const deck = this.of(room, plan);
    if (!deck.slides) await deck.making;
    return deck.slides;
  }

  /** Has an activity's slides made again when they are next asked for. */
  expire(room: Room, activity: number): void {
    const deck = this.kept.get(room)?.get(activity);
    if (deck) deck.stamp = null;
  }

  /** Returns what to call to stop watching. */
  watch({ session: { id } }: Room, onMade: () => void): () => void {
    this.watchers.on(id, onMade);
    return () => this.watchers.off(id, onMade);
  }

  private async make(room: Room, plan: Plan, deck: StampedDeck): Promise<void> {
    const naming = namingOf(room.session);
    try {
      if (naming === "pseudonyms") await givePseudonyms(room);
      const activity = await findActivity(this.rooms, room, plan.activity);
      if (!activity) throw new Error(`The session has no activity ${plan.activity}.`);
      const debrief = new Debrief(room, activity);
      const comparison = await comparisonWithRival(this.rooms, debrief, plan.rival, naming);
      const bytes = await this.press("slides", { ...debrief.material(naming), comparison });
      deck.slides = JSON.parse(new TextDecoder().decode(bytes)) as PaintedSlide[];
      deck.failed = false;
    } catch (error) {
      log.error({ error, session: room.session.id }, "A debrief's slides could not be made.");
      deck.failed = true;
    }
    deck.making = null;
    this.watchers.emit(room.session.id);
  }
}
