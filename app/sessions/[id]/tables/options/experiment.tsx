import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import type { Half } from "@/lib/live/console/experiment";

/** Which table got which options. */
export function Experiment({ halves }: { halves: Half[] }): ReactNode {
  if (halves.length === 0) return null;
  return (
    <ul aria-label="Experiment" className="flex flex-wrap gap-x-5 px-1 text-xs text-soft">
      {halves.map(({ options, tables }) => (
        <li key={options}>
          <FlaskConical className="mr-1 inline size-3.5" />
          <strong className="font-semibold text-ink">{options}</strong>
          <span>{` at ${tables.length === 1 ? "table" : "tables"} ${tables.join(", ")}`}</span>
        </li>
      ))}
    </ul>
  );
}
