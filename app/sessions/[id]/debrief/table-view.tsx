import clsx from "clsx";
import { Play } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";
import { PickContext } from "@/app/_ui/charts/pick";
import { HelpHarmKey, HelpHarmMap } from "@/app/_ui/help-harm-map";
import { CastContext, PhraseText } from "@/app/_ui/seats";
import { Tag } from "@/app/_ui/tag";
import type { TableDebrief } from "@/lib/debrief/screen";
import { HELP_AND_HARM } from "@/lib/debrief/table/help-and-harm-chart";
import type { TableTies } from "@/lib/debrief/table/table-story";
import { Promises, Trades } from "../live/[table]/deals";
import { Votes } from "../live/[table]/votes";
import { addressOf, type Place } from "./address";
import { ChartCard } from "./chart-card";

export function TableView({ place, table }: { place: Place; table: TableDebrief }): ReactNode {
  const { ties } = table;
  const router = useRouter();
  const replayAt = (turn: number): void =>
    router.push(addressOf(place, "/replay", { turn: String(turn) }));
  return (
    <TableCast table={table}>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2 className="text-xl">Table {table.number}</h2>
        {table.ending ? (
          <p>
            <PhraseText phrase={table.ending} />
          </p>
        ) : (
          <>
            <StillPlaying table={table} />
            <p className="text-sm text-soft">Secrets are left out until this game is over.</p>
          </>
        )}
        <p className="ml-auto text-sm text-soft max-md:hidden">
          Click a turn or round on a chart to replay it.
        </p>
        <Link href={addressOf(place, "/replay")} prefetch={false} className={buttonClass()}>
          <Play />
          Replay
        </Link>
      </div>
      {table.handovers.length > 0 && (
        <ul aria-label="Seats that changed hands" className="text-sm text-soft">
          {table.handovers.map(({ seat, text }) => (
            <li key={seat}>{`Seat ${seat}: ${text}.`}</li>
          ))}
        </ul>
      )}
      <PickContext value={replayAt}>
        {table.charts.map((chart) => (
          <ChartCard
            key={chart.id}
            place={place}
            chart={chart}
            beside={chart.id === HELP_AND_HARM && ties && <Ring flows={ties.flows} />}
          />
        ))}
      </PickContext>
      {ties && <Dealings ties={ties} />}
    </TableCast>
  );
}

function Ring({ flows }: Pick<TableTies, "flows">): ReactNode {
  return (
    <div className="flex shrink-0 flex-col items-center lg:w-2/5">
      <HelpHarmMap flows={flows} className="w-full max-w-2xl" />
      <HelpHarmKey help={flows.some(({ help }) => help > 0)} />
    </div>
  );
}

function Dealings({ ties: { polls, deals } }: { ties: TableTies }): ReactNode {
  return (
    <div
      className={clsx("grid gap-4 *:max-h-[32rem]", deals ? "lg:grid-cols-3" : "lg:grid-cols-2")}
    >
      <Votes polls={polls} playing={false} awaited={[]} />
      {deals && <Trades trades={deals.trades} />}
      {deals && <Promises promises={deals.promises} />}
    </div>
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
