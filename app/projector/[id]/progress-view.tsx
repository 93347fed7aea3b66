import clsx from "clsx";
import type { ReactNode } from "react";
import { classClock } from "@/app/_live/class-clock";
import { TimeLeft } from "@/app/_ui/time/countdown";
import { TableNamesContext, PhraseText } from "@/app/_ui/table/seats";
import type { ProjectedTable, ProjectorScreen } from "@/lib/live/projector-source";
import { usePage } from "./use-page";

const PER_PAGE = 16;

export function ProgressView({
  activity: { title, tables, message },
}: {
  activity: NonNullable<ProjectorScreen["activity"]>;
}): ReactNode {
  const { shown, folio } = usePage(tables, PER_PAGE);
  const playing = tables.filter(({ status }) => status === "playing");
  const paused = playing.length > 0 && playing.every((table) => table.paused);
  const { clock, lastRound } = classClock(tables);
  return (
    <>
      <header className="flex items-baseline justify-between">
        <h1 className="text-[2.6em]">{title + folio}</h1>
        <p className="flex items-baseline gap-[0.4em] text-[3.2em] leading-none font-bold">
          {paused && <span className="text-accent">Paused</span>}
          {playing.length === 0 ? (
            <span>Finished</span>
          ) : lastRound ? (
            <span>Last round</span>
          ) : (
            clock && <TimeLeft deadline={clock} />
          )}
        </p>
      </header>
      {message ? (
        <p className="m-auto max-w-[90%] text-center font-display text-[3em] font-semibold text-balance wrap-anywhere">
          {message}
        </p>
      ) : (
        <ol
          className={clsx(
            "grid min-h-0 flex-1 content-center gap-[0.5em]",
            tables.length <= 6
              ? "grid-cols-2 text-[1.5em]"
              : tables.length <= 12
                ? "grid-cols-3 text-[1.08em]"
                : "grid-cols-4",
          )}
        >
          {shown.map((table) => (
            <Progress key={table.number} {...table} />
          ))}
        </ol>
      )}
    </>
  );
}

function Progress({
  number,
  onPaper,
  occupants,
  stage,
  status,
  paused,
  progress,
}: ProjectedTable): ReactNode {
  const over = status !== "playing";
  return (
    <li
      className={clsx(
        "panel flex flex-col gap-[0.4em] px-[0.8em] py-[0.6em]",
        over && "border-good",
      )}
    >
      <div className="flex items-baseline justify-between">
        <h2 className="text-[1.35em]">Table {number}</h2>
        {onPaper && <span className="mr-auto pl-[0.5em] text-soft">Paper</span>}
        <span className="text-soft">{over ? "Over" : paused ? "Paused" : stage}</span>
      </div>
      <div className="h-[0.5em] overflow-hidden rounded-full bg-well">
        <div
          className="h-full rounded-full bg-accent transition-[width] duration-700"
          style={{ width: `${progress.share * 100}%` }}
        />
      </div>
      <p className="line-clamp-2 h-[2.5em]">
        <TableNamesContext value={{ occupants, userTexts: {}, me: null }}>
          <PhraseText phrase={progress.text} />
        </TableNamesContext>
      </p>
    </li>
  );
}
