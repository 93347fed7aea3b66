// What a game is: a pure value that knows seats, and nothing of people, clocks, storage or screens.

import type { ZodType } from "zod";
import type { Bot } from "./bots/bot";
import type { Preparing, Primer } from "./optional/homework";
import type { OptionField } from "./options";
import type { Pace } from "./pace";
import type { Line, Phrase } from "./phrase";
import type { Practice } from "./optional/practice";
import type { Prompt, Timer, Values } from "./prompt";
import type { Random } from "./random";
import type { Report } from "./report/report";
import type { Result } from "./result";
import type { Seat, Viewer } from "./seat";

/** The shapes that one game works with. All are plain JSON. */
export interface GameTypes {
  options: unknown;
  /** Everything, secrets too. It never leaves the server. */
  state: unknown;
  /** An outcome. History is folded from events and never decided again. */
  event: { type: string };
  /** An answer to a prompt. */
  choice: unknown;
  /** Something a seat may do unasked, such as offering a trade. */
  act: unknown;
  /** What one viewer may know of the state. */
  view: unknown;
  /** What one viewer may know of an event. */
  notice: unknown;
  /** What a seat may know of the scenario, such as the faces of the cards. */
  content?: unknown;
  /** What a bot may say as it moves. */
  remark?: unknown;
}

/** A decision in the making: each event emitted is folded into `state` at once. */
export interface Step<T extends GameTypes> {
  readonly state: T["state"];
  readonly random: Random;
  /** What the bot that is moving says. */
  readonly remark?: T["remark"];
  emit(event: T["event"]): void;
}

/** The console, the debrief and the export all show it, so it holds no secret. */
export interface Outcome {
  ending: string;
  winners: Seat[];
  /** One a seat, in a game that has a `scoreUnit`. */
  scores?: number[];
}

/** What an instructor is told when choosing a game. */
export interface About {
  id: string;
  title: string;
  credit: string;
  teaches: string;
  /** `preferred` lists the best table sizes, the very best first. */
  seats: { min: number; max: number; preferred: number[] };
  /** For a game with fixed roles, from seat 1 on. Any further seat shares one of them. */
  roles?: string[];
  /** What an outcome's scores count, such as "points". */
  scoreUnit?: string;
  /** What its charts and history count in, if not turns or rounds, such as "Offer". */
  stepName?: string;
  /** How long a game usually takes. */
  minutes: number;
  /** What the standard pace allows, in a sentence, for a game that has timers. */
  timers?: string;
  /** Played by talking, with no turns. Minutes without a click are normal, and the clock ends it. */
  freeForm?: boolean;
  /** A table may play it with the box, while one phone keeps score. Such a game has a `paper`. */
  boxed?: boolean;
}

/** What talk the rules allow one seat at this moment. Only that seat may be told. */
export interface TalkRules {
  /** Whether the seat may say anything at all. */
  open: boolean;
  /** Whether this game has talk that not all can read. */
  inPrivate: boolean;
  /** False in a game where an alliance would make no sense. */
  alliances?: false;
  /** A channel that the game itself gives to some seats. */
  team: { name: string; seats: Seat[] } | null;
}

export interface Progress {
  share: number;
  text: Phrase;
}

/** `defineGame` makes one, and gives most members a default. */
export interface Game<T extends GameTypes = GameTypes> {
  about: About;
  /** Parsing `{}` gives the defaults. */
  options: ZodType<T["options"]>;
  optionFields: OptionField[];
  acts: ZodType<T["act"]>;

  /** The table before anything has happened. */
  initial(seatCount: number, options: T["options"]): T["state"];
  /** No rules and no randomness. It never changes the state that it is given. */
  evolve(state: T["state"], event: T["event"]): T["state"];

  // The rules. `decide` calls them, having checked that the input is open and on offer.
  /** `roles`, when they were given by hand, has each seat's place in `about.roles`. */
  begin(step: Step<T>, roles?: number[]): void;
  answer(step: Step<T>, prompt: Prompt<T["choice"]>, choice: T["choice"]): void;
  /** `label` stands for any text that was typed with the act: see `quoted`. */
  act(step: Step<T>, seat: Seat, act: T["act"], label: string | null): Result;
  expire(step: Step<T>, timerId: string): void;
  /** Finish the round in hand, then end. */
  callLastRound(step: Step<T>): void;

  prompts(state: T["state"], seat: Seat): Prompt<T["choice"]>[];
  /** What an open prompt takes besides its `choices`, or null if it takes only those. */
  values(state: T["state"], prompt: Prompt<T["choice"]>): Values<T["choice"]> | null;
  /** Every viewer is shown these, so they must hang on nothing secret. */
  timers(state: T["state"], pace: Pace): Timer[];
  /** The round in hand, from 1. */
  round(state: T["state"]): number;
  /** The turn in hand, from 1, for a game that is counted in turns. */
  turn?(state: T["state"]): number;
  /** The game's clock starts only when this is no longer so. */
  isPreparing?(state: T["state"]): boolean;
  outcome(state: T["state"]): Outcome | null;
  /**
   * For a game whose tables share their secrets, which therefore outlast a table's own end. The
   * instructor's reveal logs `event`. Until then the outcome has no scores, and the report is empty.
   */
  reveal?: { event: T["event"]; isDone(state: T["state"]): boolean };
  talk(state: T["state"], seat: Seat): TalkRules;

  // The only ways out for a secret. Each builds its result field by field.
  /** It never changes in a game, so it is sent once and not with each view. */
  content?(seat: Seat, state: T["state"]): T["content"];
  view(state: T["state"], viewer: Viewer): T["view"];
  /** `state` is as the event left it. */
  notice(event: T["event"], state: T["state"], viewer: Viewer): T["notice"] | null;
  word(notice: T["notice"]): Line;
  /** Where the game stands, such as "Turn 14", and what it waits for. */
  caption(view: T["view"], outcome: Outcome | null): { stage: string; doing: Phrase };
  /** How near the game is to its end, from 0 to 1, and the score in a few words. */
  progress(view: T["view"]): Progress;
  /** The seats that the table is waiting for, as far as this view tells. */
  awaited(view: T["view"]): Seat[];

  /** The sensible styles, by name. The engine adds `random`. */
  bots: Record<string, Bot<T>>;
  /** Choices that even the `random` bot leaves alone. */
  isBlunder?(view: T["view"], choice: T["choice"]): boolean;
  practice?: Practice<T>;
  primer?: Primer;
  preparing?: Preparing<T>;
  report: Report<T>;
  /**
   * What runs a table that plays with the box. It has events of its own, but this game's options and
   * report, and a state that this game can view, so that both kinds of table share one debrief.
   */
  paper?: Game;
}
