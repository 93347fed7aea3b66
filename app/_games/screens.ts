"use client";

// The contract between the app and one game's screens.
//
// `Table` is a student's whole page: it wraps its board in `TableShell`, and reads `useTable()`.
// `TableSummary` is the game's part of a table's card on the console, and reads `useWatchedView()`.
// It fills its box, which is about 235 by 95 px on a wall of twelve, and is sized in ems, since the
// box and its font grow with fewer tables and on one table's page.

import { createContext, use, type ComponentType } from "react";
import type { GameTypes } from "@/lib/engine/game";
import type { Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import type { SeatScene } from "@/lib/live/screens";
import type { JournalItem } from "@/lib/tables/journal";
import type { StudentCommand } from "@/lib/tables/requests";

export interface GameScreens {
  Table: ComponentType;
  /** In place of `Table`, at a table that plays with the box. */
  PaperTable?: ComponentType;
  TableSummary?: ComponentType;
  /** For a game that has `preparing`: a part of the page that a private link opens. */
  Homework?: ComponentType;
}

/**
 * Each function that sends resolves to whether the server accepted it, and has already shown any
 * refusal.
 */
export interface TableHandle<T extends GameTypes = GameTypes> extends SeatScene<T> {
  simulated: boolean;
  journal: JournalItem[];
  content: T["content"];
  /** Absent at a real table. */
  practice?: { coach: Phrase; leaveLabel: string; leave(): void; restart(): void };
  /** Something is on its way to the server. */
  busy: boolean;
  answer(prompt: Prompt<T["choice"]>, choice: T["choice"]): Promise<boolean>;
  /** `text` is anything that was typed for the act. */
  act(act: T["act"], text?: string): Promise<boolean>;
  request(request: StudentCommand): Promise<boolean>;
}

export const TableContext = createContext<TableHandle | null>(null);

export function useTable<T extends GameTypes = GameTypes>(): TableHandle<T> {
  const table = use(TableContext);
  if (!table) throw new Error("This belongs at a student’s table.");
  return table as TableHandle<T>;
}

export function tableTitle({ practice, number, game }: TableHandle): string {
  return `${practice ? "Practice" : `Table ${number}`} · ${game.title}`;
}

/**
 * A browser storage key for this person at this table, so that whoever takes the seat next does not
 * share it.
 */
export function personalKey({ id, occupants, seat }: TableHandle, what: string): string {
  return `${what}-${id}-${occupants[seat - 1]?.player}`;
}

/** What to say once a game is over. */
export function whatComesNext({ practice }: Pick<TableHandle, "practice">): string {
  return practice
    ? "The practice is over."
    : "The game is over. Keep this page open for the next one.";
}

export const WatchedViewContext = createContext<unknown>(null);

/** The public view, or the instructor's while secrets are shown. */
export function useWatchedView<T extends GameTypes>(): T["view"] {
  return use(WatchedViewContext);
}
