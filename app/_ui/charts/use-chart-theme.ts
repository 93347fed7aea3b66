import type { Pen } from "@/lib/charts/layout/shape";
import { atSeat } from "@/lib/engine/seat";
import { useCast } from "../table/seats";
import { screenPen } from "./screen-theme";

export function usePen(width: number): Pen {
  const { sitters } = useCast();
  // A wide window is most likely on a projector.
  const em = Math.round(Math.min(18, Math.max(12, 9 + width / 180)));
  return screenPen(em, (seat) => atSeat(sitters, seat).name);
}
