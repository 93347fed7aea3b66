import type { ReactNode } from "react";
import type { Box } from "@/lib/charts/layout/shape";

export function AxisTitle({ plot, children }: { plot: Box; children: string }): ReactNode {
  return (
    <p
      className="-mt-1 text-center text-soft"
      style={{ marginLeft: plot.left, width: plot.right - plot.left }}
    >
      {children}
    </p>
  );
}
