import clsx from "clsx";
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import { ReplayContext } from "@/lib/charts/screen/cue-link";
import { HelpHarmKey, HelpHarmMap } from "@/app/_ui/table/help-harm-map";
import { PaperNote } from "@/app/_ui/table/paper";
import { TableNamesContext, PhraseText } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import type { Flow } from "@/lib/analysis/measures/help-and-harm";
import type { TableDebrief } from "@/lib/analysis/screen";
import { HELP_AND_HARM } from "@/lib/analysis/table/help-and-harm-chart";
import type { TableRelationships } from "@/lib/analysis/table/table-story";
import { Promises, Trades } from "../live/[table]/deals";
import { Votes } from "../live/[table]/votes";
import { addressOf, replayAddress, type Place } from "./address";
import { ChartCard } from "./chart-card";
import { ButtonLink } from "@/app/_ui/controls/button-link";

export function TableView({ place, table }: { place: Place; table: TableDebrief }): ReactNode {
  const { relationships } = table;
  return (
    <TableCast place={place} table={table}>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2 className="text-xl">Table {table.number}</h2>
        {table.ending ? (
          <p>
            <PhraseText phrase={table.ending} />
          </p>
        ) : (
          <>
            <StillPlaying table={table} />
            {!table.paperNote && (
              <p className="text-sm text-soft">Secrets are left out until this game is over.</p>
            )}
          </>
        )}
        <p className="ml-auto text-sm text-soft max-md:hidden">
          Click a name to follow it, or a moment to replay it.
        </p>
        <ButtonLink href={addressOf(place, "/replay")}>
          <Play />
          Replay
        </ButtonLink>
      </div>
      {table.paperNote && <PaperNote>{table.paperNote}</PaperNote>}
      {table.handovers.length > 0 && (
        <ul aria-label="Seats that changed hands" className="text-sm text-soft">
          {table.handovers.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {table.charts.map((chart) => (
        <ChartCard
          key={chart.id}
          place={place}
          chart={chart}
          beside={
            chart.id === HELP_AND_HARM &&
            "cells" in chart &&
            relationships && <Ring place={place} flows={relationships.flows} cells={chart.cells} />
          }
        />
      ))}
      {relationships && <Dealings relationships={relationships} names={table.names} />}
    </TableCast>
  );
}

type RingProps = { place: Place } & Pick<TableRelationships, "flows"> & Pick<MatrixChart, "cells">;

/** An arrow opens what the matrix's cell for the same two seats does. */
function Ring({ place, flows, cells }: RingProps): ReactNode {
  const router = useRouter();
  const replay = ({ from, to }: Flow): void => {
    const cue = cells[from - 1]?.[to - 1]?.cue;
    if (cue) router.push(replayAddress(place, cue));
  };
  return (
    <div className="flex shrink-0 flex-col items-center lg:w-2/5">
      <HelpHarmMap flows={flows} onPick={replay} className="w-full max-w-2xl" />
      <HelpHarmKey help={flows.some(({ help }) => help > 0)} />
    </div>
  );
}

function Dealings({
  relationships: { polls, deals },
  names,
}: {
  relationships: TableRelationships;
  names: string[];
}): ReactNode {
  if (polls.length === 0 && !deals) return null;
  return (
    <div
      className={clsx("grid gap-4 *:max-h-[32rem]", deals ? "lg:grid-cols-3" : "lg:grid-cols-2")}
    >
      {polls.length > 0 && <Votes polls={polls} names={names} playing={false} awaited={[]} />}
      {deals && <Trades trades={deals.trades} />}
      {deals && <Promises promises={deals.promises} />}
    </div>
  );
}

export function StillPlaying({ table }: { table: TableDebrief }): ReactNode {
  return <Tag tone="good">Still playing · {table.stage}</Tag>;
}

/** Gives sentences and charts the names of a table's seats, and the way to its replay. */
export function TableCast({
  place,
  table,
  children,
}: {
  place: Place;
  table: TableDebrief;
  children: ReactNode;
}): ReactNode {
  // A bot is already marked in its name, as it is on a download.
  const occupants = table.names.map((name) => ({ name, bot: false, away: false }));
  return (
    <TableNamesContext value={{ occupants, me: null, userTexts: table.userTexts }}>
      <ReplayContext value={(cue) => replayAddress(place, cue)}>{children}</ReplayContext>
    </TableNamesContext>
  );
}
