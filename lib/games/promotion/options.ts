import { z } from "zod";
import type { OptionField } from "@/lib/engine/options";
import type { Cards } from "./scenario";

export const SEATS = { min: 4, max: 6 };
export const EVEN_START = { power: 2, status: 2 };

const HIGHEST_START = 6;
const startCount = z
  .number("A starting count must be a number.")
  .int("A starting count must be a whole number.")
  .min(0, "A starting count cannot be below 0.")
  .max(HIGHEST_START, `A starting count cannot be above ${HIGHEST_START}.`);

export const optionsSchema = z
  .object({
    goal: z.int("The goal must be a whole number from 3 to 7.").min(3).max(7).default(5),
    starts: z
      .array(z.object({ power: startCount, status: startCount }))
      .length(SEATS.max, `An unequal start needs counts for all ${SEATS.max} seats.`)
      .nullable()
      .default(null),
    exclusion: z.enum(["either", "both"]).default("either"),
    openTrades: z.boolean().default(false),
    anonymousBallots: z.boolean().default(false),
    alwaysShown: z.boolean().default(false),
    perform: z.boolean().default(false),
  })
  .refine(
    ({ starts, goal }) => !starts?.some(({ power, status }) => power >= goal && status >= goal),
    "One seat would start with enough of both to win. Lower its start, or raise the goal.",
  );

export type Options = z.infer<typeof optionsSchema>;

export const optionFields = ({ humor, presentation, outfit, words }: Cards): OptionField[] => [
  {
    kind: "choice",
    key: "goal",
    label: "Goal",
    help: `The ${words.power} and the ${words.status} needed to win. The printed game has 5.`,
    choices: [3, 4, 5, 6, 7].map((value) => ({ value, label: String(value) })),
    setsLength: true,
  },
  {
    kind: "choice",
    key: "exclusion",
    rare: true,
    label: "Exclusion",
    help: "When a loss makes a player sit out a round.",
    choices: [
      { value: "either", label: "Out of what is lost" },
      { value: "both", label: "Out of both" },
    ],
  },
  {
    kind: "switch",
    key: "openTrades",
    rare: true,
    label: "Open trades",
    help: "The table sees which cards were traded, not only how many.",
  },
  {
    kind: "switch",
    key: "anonymousBallots",
    rare: true,
    label: "Anonymous ballots",
    help: "Players see the count of a vote, but not who voted how.",
  },
  {
    kind: "switch",
    key: "alwaysShown",
    rare: true,
    label: "Counts always shown",
    help: `Nobody may hide their ${words.power} and ${words.status}.`,
  },
  {
    kind: "switch",
    key: "perform",
    label: "Perform before the vote",
    help: `${humor.title}, ${presentation.title} and ${outfit.title} ask their player for the joke, the pitch or the look.`,
  },
  {
    kind: "per-seat",
    key: "starts",
    rare: true,
    label: "Unequal start",
    help: `Set each seat’s starting ${words.power} and ${words.status}. Otherwise all start with 2 of each.`,
    columns: [
      { key: "power", label: words.power },
      { key: "status", label: words.status },
    ],
    min: 0,
    max: HIGHEST_START,
    suggestion: [
      { power: 3, status: 3 },
      { power: 3, status: 1 },
      { power: 1, status: 3 },
      { power: 1, status: 1 },
      EVEN_START,
      EVEN_START,
    ],
  },
];
