import clsx from "clsx";
import type { ReactNode } from "react";
import { HelpHarmKey, HelpHarmMap } from "@/app/_ui/table/help-harm-map";
import { PaperNote } from "@/app/_ui/table/paper";
import { PhraseText } from "@/app/_ui/table/seats";
import type { WatchedActivity, WatchedTable } from "@/lib/live/console/console-screen";
import type { TableDetail } from "@/lib/live/console/table-detail";
import { TableState } from "../table-state";
import { TableSummary } from "../watched";
import { Coalitions } from "./coalitions";
import { Promises, Trades } from "./deals";
import { Moments } from "./moments";
import { Overflow, Panel } from "./panel";
import { Votes } from "./votes";

interface BoardProps {
  game: WatchedActivity["game"];
  table: WatchedTable;
  /** Null until it has come. */
  detail: TableDetail | null;
}

/** On a laptop, the game's course is on the left and its relations on the right. */
export function Board({ game, table, detail }: BoardProps): ReactNode {
  if (game.freeForm) return <Bargaining {...{ game, table, detail }} />;
  if (table.onPaper) return <OnPaper {...{ game, table, detail }} />;
  return (
    <div className="grid min-h-0 min-w-0 flex-1 grid-cols-1 gap-2 lg:grid-flow-col lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)] lg:grid-rows-2">
      <Race game={game} table={table} />
      {detail && (
        <>
          <div
            className={clsx(
              "grid min-h-0 grid-cols-1 gap-2 max-lg:order-last",
              detail.deals && "xl:grid-cols-2 lg:max-xl:grid-rows-2",
            )}
          >
            {detail.deals && (
              <div className="grid min-h-0 grid-cols-1 gap-2 lg:max-xl:grid-cols-2 xl:grid-rows-[3fr_2fr]">
                <Promises promises={detail.deals.promises} />
                <Trades trades={detail.deals.trades} />
              </div>
            )}
            <Votes
              polls={detail.polls}
              names={detail.names}
              handovers={detail.handovers}
              playing={table.status === "playing"}
              awaited={table.awaited}
            />
          </div>
          <HelpAndHarm detail={detail} />
          <div className="grid min-h-0 grid-cols-1 gap-2 lg:grid-rows-[minmax(0,max-content)_minmax(7rem,1fr)]">
            <Coalitions coalitions={detail.coalitions} />
            <Moments table={table} moments={detail.moments} />
          </div>
        </>
      )}
    </div>
  );
}

/** With no turns there are no votes, promises or cards to follow. */
function Bargaining({ game, table, detail }: BoardProps): ReactNode {
  return (
    <div className="grid min-h-0 min-w-0 flex-1 grid-cols-1 gap-2 lg:grid-rows-1">
      <Race game={game} table={table} />
      {detail && detail.coalitions.length > 0 && <Coalitions coalitions={detail.coalitions} />}
    </div>
  );
}

/** It has no panel for what is not recorded, where "None yet" would mislead. */
function OnPaper({ game, table, detail }: BoardProps): ReactNode {
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-2">
      {detail?.paperNote && <PaperNote>{detail.paperNote}</PaperNote>}
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-2 lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)] lg:grid-rows-1">
        <Race game={game} table={table} />
        {detail && (
          <div className="grid min-h-0 grid-cols-1 gap-2 lg:grid-rows-[3fr_2fr]">
            <HelpAndHarm detail={detail} />
            <Moments table={table} moments={detail.moments} />
          </div>
        )}
      </div>
    </div>
  );
}

function Race({ game, table }: Omit<BoardProps, "detail">): ReactNode {
  const state = (
    <p className="flex min-w-0 flex-1 items-center justify-between gap-2 text-sm">
      <span className="truncate">
        <PhraseText phrase={table.doing} />
      </span>
      <TableState table={table} />
    </p>
  );
  return (
    <Panel
      title={game.freeForm ? "The bargaining" : "The race"}
      heading={table.stage}
      aside={state}
    >
      <Overflow>
        <div className="@container/glance h-full min-h-48 py-1 text-[15px] md:text-[22px]">
          <TableSummary game={game.id} />
        </div>
      </Overflow>
    </Panel>
  );
}

function HelpAndHarm({ detail: { flows, latest } }: { detail: TableDetail }): ReactNode {
  const pulses = latest.map(({ place, from, to, effect }) => ({
    key: `${place} ${from} ${to}`,
    from,
    to,
    helps: effect === "help",
  }));
  const key =
    flows.length > 0 ? (
      <HelpHarmKey help={flows.some(({ help }) => help > 0)} />
    ) : (
      <span className="text-xs text-soft">None yet</span>
    );
  return (
    <Panel title="Help and harm" aside={key}>
      <HelpHarmMap flows={flows} pulses={pulses} className="-mx-2 min-h-0 lg:flex-1" />
    </Panel>
  );
}
