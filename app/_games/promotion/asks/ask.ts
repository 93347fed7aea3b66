// What the table asks of this seat, as data that the bar, the hand, the seats and the keys share.

import type { LucideIcon } from "lucide-react";
import type { TableHandle } from "@/app/_games/screens";
import type { Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Choice } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import type { Cards } from "@/lib/games/promotion/scenario";

export interface Action {
  label: string;
  /** As printed on the key: "Enter", "Space", "U". */
  key?: string;
  tone?: "primary" | "quiet" | "good" | "bad";
  icon?: LucideIcon;
  hint?: string;
  /** Null while it cannot be done. */
  run: (() => void) | null;
  /**
   * Pressing it only explains why it cannot be done. It looks like any other, since a difference
   * would give a card away.
   */
  feigned?: boolean;
  /** It has no button. */
  keyOnly?: boolean;
}

export interface Ask {
  /** For the tab's title. Without one, the table is not waiting for this seat. */
  title?: string;
  silent?: boolean;
  text: Phrase;
  detail?: Phrase;
  /** Shown when there is no detail, and no news of an offer. */
  tip?: Phrase;
  warning?: Phrase;
  actions: Action[];
  /** How many cards may be picked from the hand. */
  cards?: number;
  seats?: { open: Seat[]; pick(seat: Seat): void };
  /** Who has been picked so far, and as what. */
  aim?: { target: Seat | null; partner: Seat | null };
}

/** An answer that is being put together. Each question starts with an empty one. */
export interface Draft {
  /** The ids of the picked copies. */
  cards: string[];
  target: Seat | null;
  partner: Seat | null;
  /** A button was pressed that needs a second look: a pass of the turn, or a feigned action. */
  pressed: boolean;
}

export const EMPTY_DRAFT: Draft = { cards: [], target: null, partner: null, pressed: false };

export interface Asking {
  table: TableHandle<Promotion>;
  cards: Cards;
  prompt: Prompt<Choice>;
  draft: Draft;
  picked: Card[];
  redraft(changes: Partial<Draft>): void;
  /** Returns a function that sends this choice, or null if the choice is not on offer. */
  send(choice: Choice): (() => void) | null;
  /** Starts an offer, with the picked card in it. */
  offer(): void;
}

/** The main button, which Enter presses. */
export function confirming(label: string, run: Action["run"]): Action {
  return { label, key: "Enter", tone: "primary", run };
}

export function passing({ send }: Asking, label: string): Action {
  return { label, key: "Space", run: send({ type: "pass" }) };
}

/** Plays a card that the seat may not hold. */
export function reacting({ send, redraft }: Asking, label: string, choice: Choice): Action {
  const run = send(choice);
  return { label, key: "C", feigned: !run, run: run ?? (() => redraft({ pressed: true })) };
}
