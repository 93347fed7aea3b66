// A chart's focus is data: the same chart with other seats in `focus` has the same layout.

import type { Seat } from "@/lib/engine/seat";
import { kindOf, type Chart } from "./kinds";

export const focusableSeats = (chart: Chart): Seat[] => kindOf(chart).seats?.(chart) ?? [];

/** With null, the chart keeps the focus that its title is about. */
export const withFocus = (chart: Chart, seat: Seat | null): Chart =>
  seat === null ? chart : { ...chart, focus: [seat] };
