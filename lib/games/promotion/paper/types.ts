import type { Line } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Ending } from "../events";
import type { Options } from "../options";
import type { Cards } from "../scenario";
import type { State } from "../state";
import type { View } from "../view";
import type { Sheet, Turn } from "./sheet";

/** These are stored: a shape, once released, must stay readable. `number` counts turns from 1. */
export type PaperEvent =
  | { type: "sheet-opened" }
  | { type: "keeper-changed"; seat: Seat }
  /** Before the end of the sheet, it is a turn that had been missed. */
  | { type: "turn-recorded"; number: number; turn: Turn }
  | { type: "turn-mended"; number: number; turn: Turn }
  | { type: "turn-removed"; number: number }
  | { type: "last-round-called" }
  | { type: "game-ended"; ending: Ending; winners: Seat[] };

/** What the scorekeeper may do to the sheet. */
export type Edit =
  | { type: "record" | "mend"; number: number; turn: Turn }
  | { type: "remove"; number: number }
  | { type: "end" };

/** A state of Promotion with no cards in it, so that the console and the charts can read it. */
export interface PaperState extends State {
  sheet: Sheet;
  /** How many events there have been. */
  events: number;
}

export interface Paper {
  content: Cards;
  options: Options;
  state: PaperState;
  event: PaperEvent;
  choice: Edit;
  act: { type: "keep-score" };
  /** Only a seat is sent the sheet. */
  view: View & { sheet: Sheet | null; keeper: Seat | null };
  notice: Line;
}
