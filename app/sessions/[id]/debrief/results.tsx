import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import type { DebriefScreen } from "@/lib/analysis/screen";
import { addressOf, type Place } from "./address";
import { Link } from "@/app/_ui/controls/link";
import { TableCast } from "./table-view";

/** A lecture hall's list scrolls in its panel, so that the findings stay near. */
export function Results({ place, screen }: { place: Place; screen: DebriefScreen }): ReactNode {
  return (
    <section aria-label="Results" className="space-y-2">
      <header className="flex flex-wrap items-baseline gap-x-4">
        <h2 className="text-xl">Results</h2>
        <p className="text-sm text-soft">{screen.endings.join(" ")}</p>
      </header>
      <ul className="panel grid max-h-96 gap-x-8 gap-y-1.5 overflow-y-auto p-4 text-sm lg:grid-cols-2">
        {screen.tables.map((table) => {
          const own = { ...place, table: table.number };
          return (
            <li key={table.number} className="flex items-baseline gap-3">
              <Link
                href={addressOf(own)}
                className="w-16 shrink-0 font-semibold whitespace-nowrap hover:text-accent"
              >
                Table {table.number}
              </Link>
              <span className="min-w-0 grow">
                <TableCast place={own} table={table}>
                  <PhraseText phrase={table.ending ?? "Still playing"} />
                </TableCast>{" "}
                <span className="whitespace-nowrap text-soft">{`· ${table.stage}${table.paperNote ? " · paper" : ""}`}</span>
              </span>
            </li>
          );
        })}
      </ul>
      {screen.pooled.length > 0 && (
        <p className="text-sm text-soft">
          {screen.pooled.join(" ")} Pooled tables count in the findings, charts and slides, under
          pseudonyms.
        </p>
      )}
    </section>
  );
}
