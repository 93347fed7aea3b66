/** How long timers run. It belongs to the table, so that an instructor can change it mid-game. */
export const PACES = ["brisk", "standard", "relaxed", "off"] as const;
export type Pace = (typeof PACES)[number];

const STRETCH = { brisk: 2 / 3, standard: 1, relaxed: 5 / 3 };

/** A standard timer's length at this pace, in whole seconds; null when timers are off. */
export function pacedMs(pace: Pace, standardSeconds: number): number | null {
  return pace === "off" ? null : Math.round(standardSeconds * STRETCH[pace]) * 1000;
}
