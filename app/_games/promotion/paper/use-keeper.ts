import { useState } from "react";
import { personalKey, useTable } from "@/app/_games/screens";
import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import {
  startingScores,
  type Score,
  type ScoredTurn,
  type Sheet,
} from "@/lib/games/promotion/paper/sheet";
import type { Edit, Paper } from "@/lib/games/promotion/paper/types";
import { draftOf, nextDraft, type Draft } from "./draft";

export interface Keeper {
  draft: Draft;
  /** The counts as the draft's turn began. */
  before: Score[];
  /** The draft is for a turn that is not the next. */
  correcting: boolean;
  /** An edit has been sent, and the sheet does not show it yet. */
  waiting: boolean;
  /** Null goes back to the next turn. */
  setDraft(draft: Draft | null): void;
  save(): void;
  undo(): void;
  send(edit: Edit): void;
}

/** Null for all but the scorekeeper of a game in play. A draft survives a reload, but not an edit. */
export function useKeeper(sheet: Sheet, turns: ScoredTurn[]): Keeper | null {
  const table = useTable<Paper>();
  const { prompts, content: cards, busy, answer } = table;
  const [stored, store] = useTabState(personalKey(table, "paper-turn"));
  const [edited, setEdited] = useState<number | null>(null);
  const [prompt] = prompts;
  if (!prompt) return null;

  const { edition } = sheet;
  const scoresBefore = (number: number): Score[] =>
    turns[number - 2]?.after ?? startingScores(sheet);
  const keep = (draft: Draft | null, at = edition): void => store(JSON.stringify([at, draft]));
  const [keptAt, kept] = JSON.parse(stored ?? "[]") as [number?, (Draft | null)?];
  const draft =
    (keptAt === edition && kept) || nextDraft(sheet, scoresBefore(turns.length + 1), cards);

  const send = async (edit: Edit, next?: Draft): Promise<void> => {
    if (!(await answer(prompt, edit))) return;
    setEdited(edition);
    if (next) keep(next, edition + 1);
  };
  return {
    draft,
    before: scoresBefore(draft.number),
    correcting: draft.number <= turns.length,
    waiting: busy || edited === edition,
    setDraft: keep,
    send: (edit) => void send(edit),
    save() {
      const { type, number, seat, card, changes } = draft;
      if (seat !== null) void send({ type, number, turn: { seat, card, changes } });
    },
    // The turn goes back into the draft, so an Undo by mistake costs one tap.
    undo() {
      const last = turns.at(-1);
      if (last)
        void send({ type: "remove", number: last.turn }, draftOf("record", last.turn, last));
    },
  };
}
