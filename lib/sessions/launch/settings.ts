// The game, options and way of seating that a session's launch form starts from.

import { z } from "zod";
import { botStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { PACES } from "@/lib/engine/pace";
import { SCENARIOS, type Launchable } from "@/lib/games/registry";

const LONGEST_SETTINGS = 50_000;

const optionsSchema = z.record(z.string(), z.unknown());

export const settingsSchema = z.object({
  options: optionsSchema,
  /** In an experiment, the options that half of the tables get instead. */
  contrast: optionsSchema.nullable(),
  pace: z.enum(PACES),
  /** As typed; empty for no clock. */
  minutes: z.string(),
  bots: z.string(),
  paused: z.boolean(),
  /** Seats at every table, or null to suit the class. */
  size: z.int().nullable(),
  /** What a turn is taken to last, when a game is fitted to its minutes. */
  turnSeconds: z.int().min(1).optional(),
  /** The minutes have changed, and the game's length has yet to be set to suit them. */
  fitting: z.boolean().optional(),
});

/** Seating by table number is not here: it lasts for as long as students are being asked. */
export const methodSchema = z.enum(["random", "group", "new-partners"]);

const seatingSchema = z.object({
  method: methodSchema,
  /** Lists of people's ids. No two of one list are to share a table. */
  apart: z.array(z.array(z.string())),
});

const AT_RANDOM: SeatingSettings = { method: "random", apart: [] };

/** Each scenario keeps its own settings, by its id. */
export const launchSettingsSchema = z
  .object({
    game: z.string(),
    byGame: z.record(z.string(), settingsSchema),
    seating: seatingSchema.default(AT_RANDOM),
  })
  .refine((all) => JSON.stringify(all).length <= LONGEST_SETTINGS, "These options are too long.");

export type Settings = z.infer<typeof settingsSchema>;
export type SeatingSettings = z.infer<typeof seatingSchema>;
export type LaunchSettings = z.infer<typeof launchSettingsSchema>;

/** For every game. What was never stored, or no longer fits its game, takes the default. */
export function readLaunchSettings(
  stored: unknown,
  offered: Launchable[] = SCENARIOS,
): LaunchSettings {
  const saved = launchSettingsSchema.safeParse(stored).data;
  return {
    game: (offered.find(({ id }) => id === saved?.game) ?? SCENARIOS[0]).id,
    byGame: Object.fromEntries(
      offered.map(({ id, game }) => [id, fitted(game, saved?.byGame[id])]),
    ),
    seating: saved?.seating ?? AT_RANDOM,
  };
}

export function fitted(game: Game, saved: Settings | undefined): Settings {
  const { minutes, seats } = game.about;
  const styles = botStyles(game);
  const valid = (options: unknown): Settings["options"] | undefined =>
    game.options.safeParse(options).data as Settings["options"] | undefined;
  const options = valid(saved?.options) ?? valid({}) ?? {};
  const { contrast = null, size = null, bots = "" } = saved ?? {};
  return {
    options,
    contrast: valid({ ...options, ...contrast }) ? contrast : null,
    pace: saved?.pace ?? "standard",
    minutes: saved?.minutes ?? String(minutes),
    bots: styles.includes(bots) ? bots : (styles[0] ?? ""),
    paused: saved?.paused ?? false,
    size: size !== null && size >= seats.min && size <= seats.max ? size : null,
    turnSeconds: saved?.turnSeconds,
    fitting: saved?.fitting,
  };
}
