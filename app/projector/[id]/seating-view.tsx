import type { ReactNode } from "react";
import type { ProjectorScreen } from "@/lib/live/projector-source";
import { usePage } from "./use-page";

const COLUMNS = 5;
/** The height that the tables have, and what each takes besides its names, in lines of names. */
const ROOM = 25.5;
const TRIM = 2.5;

export function SeatingView({
  activity,
}: {
  activity: NonNullable<ProjectorScreen["activity"]>;
}): ReactNode {
  const { tables } = activity;
  const longest = Math.max(...tables.map(({ names }) => names.length));
  const { shown, folio } = usePage(
    tables,
    COLUMNS * Math.min(4, Math.floor(ROOM / (longest + TRIM))),
  );
  const roomy = tables.length <= 3 && longest <= 8;
  return (
    <>
      <h1 className="text-[2.2em]">{`${activity.title}: find your table${folio}`}</h1>
      <ol
        className={`grid min-h-0 flex-1 content-start gap-[0.45em] ${roomy ? "grid-cols-3 text-[1.7em]" : "grid-cols-5"}`}
      >
        {shown.map(({ number, names, onPaper }) => (
          <li key={number} className="panel px-[0.7em] py-[0.35em]">
            <h2 className="text-[1.25em] text-accent">
              <span>{`Table ${number}`}</span>
              {onPaper && (
                <span className="font-sans text-[0.8em] font-normal text-soft"> · paper</span>
              )}
            </h2>
            {names.map((name) => (
              <p key={name} translate="no" className="truncate">
                {name}
              </p>
            ))}
            {names.length === 0 && <p className="text-soft">Bots only</p>}
          </li>
        ))}
      </ol>
    </>
  );
}
