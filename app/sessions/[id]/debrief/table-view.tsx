import type { ReactNode } from "react";
import { CastContext, PhraseText } from "@/app/_ui/seats";
import { Tag } from "@/app/_ui/tag";
import type { TableDebrief } from "@/lib/debrief/screen";
import type { Place } from "./address";
import { ChartCard } from "./chart-card";

export function TableView({ place, table }: { place: Place; table: TableDebrief }): ReactNode {
  return (
    <TableCast table={table}>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2 className="text-xl">Table {table.number}</h2>
        {table.ending ? (
          <p>
            <PhraseText phrase={table.ending} />
          </p>
        ) : (
          <StillPlaying table={table} />
        )}
      </div>
      {table.charts.map((chart) => (
        <ChartCard key={chart.id} place={place} chart={chart} />
      ))}
    </TableCast>
  );
}

export function StillPlaying({ table }: { table: TableDebrief }): ReactNode {
  return <Tag tone="good">Still playing · {table.stage}</Tag>;
}

/** Gives sentences and charts the names of a table's seats. */
export function TableCast({
  table,
  children,
}: {
  table: TableDebrief;
  children: ReactNode;
}): ReactNode {
  // A bot is already marked in its name, as it is on a download.
  const sitters = table.names.map((name) => ({ name, bot: false, away: false }));
  return <CastContext value={{ sitters, me: null, labels: {} }}>{children}</CastContext>;
}
