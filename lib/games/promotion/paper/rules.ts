// The table applies the rules itself. These only say who may write on the sheet, and what.

import { uniqBy } from "es-toolkit";
import { z, type ZodType } from "zod";
import type { Step } from "@/lib/engine/game";
import type { Prompt, Values } from "@/lib/engine/prompt";
import { DONE, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { TRACKS } from "../card";
import { aheadAtBell, promoted } from "../rules/turns";
import { LARGEST_CHANGE, MOST_TURNS, PLAYABLE, type Turn } from "./sheet";
import type { Edit, Paper, PaperState } from "./types";

export const actSchema = z.object({ type: z.literal("keep-score") });

/** Anyone at the table may take over, since a phone that has died cannot hand anything on. */
export function keepScore({ state, emit }: Step<Paper>, seat: Seat): Result {
  if (state.sheet.keeper !== seat) emit({ type: "keeper-changed", seat });
  return DONE;
}

/** Each edit closes the prompt, so one that was meant for an older sheet is refused. */
export function prompts({ sheet, outcome }: PaperState, seat: Seat): Prompt<Edit>[] {
  if (outcome || sheet.keeper !== seat) return [];
  return [{ id: `sheet-${sheet.edition}`, seat, kind: "record", choices: [], optional: true }];
}

function turnSchema({ players }: PaperState): ZodType<Turn> {
  const seat = z.int().min(1).max(players.length);
  const amount = z.int().min(-LARGEST_CHANGE).max(LARGEST_CHANGE).refine(Boolean);
  return z
    .object({
      seat,
      card: z.enum([...PLAYABLE, "pass", "skipped"]).nullable(),
      changes: z
        .array(z.object({ seat, track: z.enum(TRACKS), amount }))
        .max(players.length * TRACKS.length),
    })
    .refine(({ changes }) => uniqBy(changes, (c) => c.seat + c.track).length === changes.length)
    .refine(({ card, changes }) => changes.length === 0 || (card !== "pass" && card !== "skipped"));
}

export function edits(state: PaperState): Values<Edit> {
  const { length } = state.sheet.turns;
  const upTo = (most: number): ZodType<number> => z.int().min(1).max(most);
  const turn = turnSchema(state);
  const full = length >= MOST_TURNS;
  const mayEnd = state.lastRound || promoted(state).length > 0;
  return {
    schema: z.union([
      z.object({ type: z.literal("record"), number: upTo(full ? 0 : length + 1), turn }),
      z.object({ type: z.literal("mend"), number: upTo(length), turn }),
      z.object({ type: z.literal("remove"), number: upTo(length) }),
      z.object({ type: z.literal("end") }).refine(() => mayEnd),
    ]),
    refusal: full
      ? `A score sheet holds ${MOST_TURNS} turns. Ask your instructor to end the game.`
      : "That does not fit the score sheet as it now stands.",
    sample: (random) => ({
      type: "record",
      number: length + 1,
      turn: { seat: random.int(1, state.players.length), card: "pass", changes: [] },
    }),
  };
}

/** A game waits to be ended by its scorekeeper, so that a slip which looks like a win can be undone. */
export function edit({ state, emit }: Step<Paper>, _: Prompt<Edit>, choice: Edit): void {
  if (choice.type === "end") {
    const winners = promoted(state);
    if (winners.length > 0) emit({ type: "game-ended", ending: "promotion", winners });
    else emit({ type: "game-ended", ending: "bell", winners: aheadAtBell(state) });
  } else if (choice.type === "remove") emit({ type: "turn-removed", number: choice.number });
  else {
    const type = choice.type === "record" ? "turn-recorded" : "turn-mended";
    emit({ type, number: choice.number, turn: choice.turn });
  }
}
