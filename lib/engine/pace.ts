import { z } from "zod";
import type { OptionField } from "./options";

export const paceSchema = z.enum(["brisk", "standard", "relaxed", "off"]).default("standard");
export type Pace = z.infer<typeof paceSchema>;

const STRETCH = { brisk: 2 / 3, standard: 1, relaxed: 5 / 3 };

/** A standard timer's length at this pace, in whole seconds; null when timers are off. */
export function pacedMs(pace: Pace, standardSeconds: number): number | null {
  return pace === "off" ? null : Math.round(standardSeconds * STRETCH[pace]) * 1000;
}

export function paceField(help: string): OptionField {
  return {
    kind: "choice",
    key: "pace",
    label: "Timers",
    help,
    choices: [
      { value: "brisk", label: "Brisk" },
      { value: "standard", label: "Standard" },
      { value: "relaxed", label: "Relaxed" },
      { value: "off", label: "Off" },
    ],
  };
}
