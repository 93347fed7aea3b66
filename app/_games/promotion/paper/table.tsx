"use client";

// The page of everyone at a table that plays with the box. One of them keeps score, and the rest watch.

import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { TableShell } from "@/app/_table/table-shell";
import { scoredTurns, startingScores, type Sheet } from "@/lib/games/promotion/paper/sheet";
import type { Paper } from "@/lib/games/promotion/paper/types";
import { KeeperAsk, OnlookerAsk } from "./asks";
import { Corrections } from "./corrections";
import { HowTo } from "./how-to";
import { ScoreGrid } from "./score-grid";
import { useKeeper } from "./use-keeper";

export default function PaperTable(): ReactNode {
  const { sheet } = useTable<Paper>().view;
  return <TableShell rules={<HowTo />}>{sheet && <ScoreSheet sheet={sheet} />}</TableShell>;
}

function ScoreSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const { options } = useTable<Paper>().view;
  const turns = scoredTurns(sheet, options.exclusion);
  const scores = turns.at(-1)?.after ?? startingScores(sheet);
  const keeper = useKeeper(sheet, turns);
  return (
    <div className="mx-auto flex min-h-0 w-full max-w-2xl flex-1 flex-col gap-1.5">
      <PhoneMiddle>
        <ScoreGrid scores={scores} keeper={keeper} />
        <Corrections turns={turns} keeper={keeper} />
      </PhoneMiddle>
      {keeper ? <KeeperAsk {...{ keeper, sheet, scores }} /> : <OnlookerAsk sheet={sheet} />}
    </div>
  );
}
