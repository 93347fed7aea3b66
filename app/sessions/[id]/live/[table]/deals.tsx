import { countBy } from "es-toolkit";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import type { Phrase } from "@/lib/engine/phrase";
import type { Deals } from "@/lib/engine/report/relationships";
import { Nothing, Overflow, Panel } from "./panel";

const OUTCOMES = {
  kept: <Tag tone="good">Kept</Tag>,
  broken: <Tag tone="bad">Broken</Tag>,
  untested: <Tag>Untested</Tag>,
  open: <Tag tone="call">Open</Tag>,
};

export function Trades({ trades }: Pick<Deals, "trades">): ReactNode {
  return (
    <DealList
      title="Trades"
      total={String(trades.length)}
      deals={trades}
      empty="No cards have been traded."
    />
  );
}

export function Promises({ promises }: Pick<Deals, "promises">): ReactNode {
  // The list scrolls from its end, so broken promises are seen first and open ones last.
  const rank = ({ outcome }: Deals["promises"][number]): number =>
    [null, "untested", "kept", "broken"].indexOf(outcome);
  const { kept = 0, broken = 0 } = countBy(promises, ({ outcome }) => outcome ?? "open");
  return (
    <DealList
      title="Promises"
      total={`${kept} kept, ${broken} broken`}
      deals={promises
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ outcome, ...promise }) => ({ ...promise, tag: OUTCOMES[outcome ?? "open"] }))}
      empty="No promise has been made yet."
    />
  );
}

interface DealListProps {
  title: string;
  total: string;
  deals: { turn: number; text: Phrase; tag?: ReactNode }[];
  empty: string;
}

function DealList({ title, total, deals, empty }: DealListProps): ReactNode {
  if (deals.length === 0) {
    return (
      <Panel title={title}>
        <Nothing>{empty}</Nothing>
      </Panel>
    );
  }
  const rows = deals.map(({ turn, text, tag }, index) => (
    <li key={index} className="flex animate-rise items-baseline gap-2 py-1">
      <span title={`Turn ${turn}`} className="w-4 shrink-0 text-xs text-soft tabular-nums">
        {turn}
      </span>
      <span className="min-w-0 flex-1 wrap-anywhere">
        <PhraseText phrase={text} />
      </span>
      {tag}
    </li>
  ));
  return (
    <Panel title={title} aside={<span className="text-xs text-soft">{total}</span>}>
      <Overflow>
        <ol className="divide-y">{rows.toReversed()}</ol>
      </Overflow>
    </Panel>
  );
}
