import type { ChartTheme } from "@/lib/charts/layout/shape";
import { atSeat } from "@/lib/engine/seat";
import { useTableNames } from "../table/seats";
import { screenTheme } from "./screen-theme";

export function useChartTheme(width: number): ChartTheme {
  const { occupants } = useTableNames();
  // A wide window is most likely on a projector.
  const em = Math.round(Math.min(18, Math.max(12, 9 + width / 180)));
  return screenTheme(em, (seat) => atSeat(occupants, seat).name);
}
