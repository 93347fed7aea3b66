"use client";

import { ArrowLeft, Handshake } from "lucide-react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { useMemo, useState, type ReactNode } from "react";
import { WatchedViewContext } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { BoardView } from "@/app/_ui/charts/chart-view";
import { TableNamesContext, namesIn, PhraseText, type TableNames } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import type { Position, ReplayStep } from "@/lib/analysis/replay";
import { patched } from "@/lib/patch";
import { TableSummary } from "../../live/watched";
import { Script } from "./script";
import { Transport } from "./transport";

interface ReplayProps {
  game: string;
  table: number;
  cast: TableNames;
  steps: ReplayStep[];
  /** The steps behind the mark that was clicked. It opens at the first. */
  cued: number[];
  secrets: boolean;
  back: string;
}

function positionsOf(steps: ReplayStep[]): Position[] {
  let position = {} as Position;
  return steps.map(({ patch }) => (position = patched(position, patch)));
}

export function Replay({ game, table, cast, steps, cued, secrets, back }: ReplayProps): ReactNode {
  const positions = useMemo(() => positionsOf(steps), [steps]);
  const [at, setAt] = useState(cued[0] ?? 0);
  const position = positions[at];
  return (
    <main className="flex flex-col gap-2 px-3 py-2 lg:h-[calc(100dvh-3rem)]">
      <div className="flex flex-wrap items-center gap-3">
        <ButtonLink href={back}>
          <ArrowLeft />
          Charts
        </ButtonLink>
        <h2 className="text-xl">{`Replay of table ${table}`}</h2>
        <Tag tone={secrets ? "bad" : "plain"}>
          {secrets ? "Secrets shown" : "Secrets stay hidden until this game ends"}
        </Tag>
        {cued.length > 1 && (
          <nav aria-label="Moments" className="flex flex-wrap items-center gap-1">
            <span className="mr-1 text-sm text-soft">That mark counts {cued.length} moments:</span>
            {cued.map((step) => (
              <Button
                key={step}
                size="small"
                tone={step === at ? "primary" : "plain"}
                aria-current={step === at}
                onClick={() => setAt(step)}
              >
                {positions[step]?.stage}
              </Button>
            ))}
          </nav>
        )}
      </div>
      {position ? (
        <TableNamesContext value={namesIn(cast, steps[at]?.lineup)}>
          <div className="flex min-h-0 flex-1 gap-2 max-lg:flex-col">
            <section
              aria-label="The table"
              className="panel flex min-w-0 flex-1 flex-col gap-3 p-4"
            >
              <p aria-live="polite" className="min-h-[2.6em] text-xl leading-snug">
                <strong className="mr-3 font-display">{position.stage}</strong>
                <PhraseText phrase={steps[at]?.text ?? ""} />
              </p>
              <div className="@container/glance min-h-48 flex-1 overflow-y-auto text-[15px] md:text-[24px]">
                <div className={position.board ? "mb-4 md:text-[20px]" : "h-full"}>
                  <WatchedViewContext value={position.view}>
                    <TableSummary game={game} />
                  </WatchedViewContext>
                </div>
                {position.board && <BoardView board={position.board} />}
              </div>
              <ul aria-label="Alliances" className="flex min-h-6 flex-wrap gap-x-5 text-sm">
                {position.alliances.map((alliance) => (
                  <li key={alliance} className="flex items-center gap-1.5">
                    <Handshake className="size-4 shrink-0 text-good" />
                    <PhraseText phrase={alliance} />
                  </li>
                ))}
              </ul>
              <Transport steps={steps} at={at} onMove={setAt} />
            </section>
            <TableNamesContext value={cast}>
              <Script steps={steps} at={at} onPick={setAt} />
            </TableNamesContext>
          </div>
        </TableNamesContext>
      ) : (
        <p className="m-auto text-soft">Nothing has happened at this table yet.</p>
      )}
    </main>
  );
}
