// All that a student's browser is sent. The console's is in console-screen.ts.

import type { Session } from "@/lib/db/generated/client";
import type { AllianceView } from "@/lib/engine/alliances/view";
import type { GameTypes, TalkRules } from "@/lib/engine/game";
import type { Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import type { TableStatus } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { GuessPrompt } from "@/lib/exports/present/guess";
import type { AfterGame } from "@/lib/sessions/survey/form";
import type { ReadyCheck } from "@/lib/sessions/launch/ready-check";
import type { Deadline, Pause } from "@/lib/tables/time/clock";

export type { Deadline };

/** Who holds a seat, as the room may know it. */
export interface OccupantView {
  name: string;
  bot: boolean;
  away: boolean;
  /** The number of the person in the seat, or of the one for whom a bot stands in. */
  player?: number;
}

/** A seat changed hands. Undoing these from the last gives each earlier lineup. */
export interface SeatChange {
  seat: Seat;
  former: OccupantView;
}

/** A table as one viewer may know it. */
export interface TableScene<T extends GameTypes = GameTypes> {
  id: string;
  number: number;
  /** It plays with the box, and one phone keeps score. */
  onPaper: boolean;
  occupants: OccupantView[];
  /** Oldest first. */
  seatChanges: SeatChange[];
  /** The typed texts that this viewer's sentences quote. */
  userTexts: Record<string, string>;
  view: T["view"];
  stage: string;
  doing: Phrase;
  /** The game's running timers, by their ids. */
  timers: Record<string, Deadline>;
  /** The time until the last round is called; null with no clock, or once it has been. */
  clock: Deadline | null;
  /** How far the times in its history are ahead of the server's clock. */
  setBackMs: number;
  lastRound: boolean;
  pause: Pause | null;
  status: TableStatus;
}

export interface SeatScene<T extends GameTypes = GameTypes> extends TableScene<T> {
  game: { id: string; title: string; credit: string };
  seat: Seat;
  prompts: Prompt<T["choice"]>[];
  /** The kinds of question whose time has run out since this student’s last move, the latest last. */
  missed: string[];
  talk: TalkRules;
  alliances: AllianceView[];
  /** The label of the instructor's latest announcement. */
  announcement: string | null;
  muted: boolean;
  handRaised: boolean;
}

export interface StudentScreen extends Pick<Session, "code" | "title" | "simulated"> {
  name: string;
  /** Whether a game is under way, with or without this student. */
  launched: boolean;
  /** Whether the database is refusing moves. */
  unsaved: boolean;
  /** What the instructor is asking before a launch. */
  readyCheck: ReadyCheck | null;
  /** What the room is asked in the debrief. */
  guess: GuessPrompt | null;
  table: SeatScene | null;
  /** The seat that they had in a game still in play. `to` is null while a bot has it. */
  lostSeat: { table: number; to: string | null } | null;
  afterGame: AfterGame;
}
