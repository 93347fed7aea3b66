import clsx from "clsx";
import { useRef, useState, type ComponentProps, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { PhraseText } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import { who } from "@/lib/engine/phrase";
import { termsPhrase } from "@/lib/games/promotion/wording/promises";
import type { Promotion } from "@/lib/games/promotion/types";
import type { PromiseView } from "@/lib/games/promotion/view";
import { usePromises, type KnownPromise } from "./use-promises";
import { useCards } from "../cards/card-face";

const STATUSES: Record<PromiseView["status"], [string, ComponentProps<typeof Tag>["tone"]]> = {
  open: ["Open", "call"],
  kept: ["Kept", "good"],
  broken: ["Broken", "bad"],
  untested: ["Untested", "plain"],
  sealed: ["Told at the end", "plain"],
};

/** This seat's promises, given and received: the open ones first, and then the newest. */
export function PromiseList({ pinned }: { pinned?: boolean }): ReactNode {
  const { seat } = useTable<Promotion>();
  const list = useRef<HTMLElement>(null);
  const own = usePromises()
    .filter(({ from, to }) => from === seat || to === seat)
    .sort((a, b) => Number(b.status === "open") - Number(a.status === "open") || b.id - a.id);
  if (own.length === 0) return null;
  const open = own.filter(({ status }) => status === "open").length;
  return (
    <>
      {/* When pinned, it stays in sight at the foot of the panel while the list is below the fold. */}
      <button
        className={clsx(
          "eyebrow flex shrink-0 items-center justify-between border-t bg-card py-1.5",
          pinned && "sticky -bottom-1",
        )}
        onClick={() => list.current?.scrollIntoView({ block: "nearest" })}
      >
        Your promises
        {open > 0 && <Tag tone="call">{`${open} open`}</Tag>}
      </button>
      <section ref={list} aria-label="Your promises">
        <ul className="flex flex-col gap-2">
          {own.map((promise) => (
            <PromiseItem key={promise.id} promise={promise} />
          ))}
        </ul>
      </section>
    </>
  );
}

function PromiseItem({ promise }: { promise: KnownPromise }): ReactNode {
  const { from, to, terms, status, lineup, awaitsMark } = promise;
  const cards = useCards();
  const stopped = useTable().status === "stopped";
  const [label, tone] = STATUSES[status];
  return (
    <li className="flex flex-wrap items-start gap-x-2 gap-y-1 text-xs">
      <p className="min-w-0 flex-1 wrap-anywhere">
        <PhraseText
          lineup={lineup}
          phrase={`${who(from)} promised ${who(to)} ${terms ? termsPhrase(terms, to, cards) : ""}`}
        />
      </p>
      <Tag tone={tone}>{stopped && status === "sealed" ? "Never told" : label}</Tag>
      {awaitsMark && <Marks promise={promise} />}
    </li>
  );
}

/** The table is told at once and there is no undo, so a mark is chosen and then confirmed. */
function Marks({ promise: { id, from } }: { promise: PromiseView }): ReactNode {
  const { act } = useTable<Promotion>();
  const [mark, setMark] = useState<"kept" | "broken" | null>(null);
  return (
    <div className="flex w-full gap-1.5">
      <Button size="small" onClick={() => setMark("kept")}>
        It was kept
      </Button>
      <Button size="small" onClick={() => setMark("broken")}>
        It was broken
      </Button>
      {mark && (
        <ConfirmDialog
          question={`Say that it was ${mark}?`}
          consequence={
            <PhraseText
              phrase={`The table will be told that ${who(from)} ${mark === "kept" ? "kept" : "broke"} a promise to you, but not its words. You cannot take this back.`}
            />
          }
          confirmLabel="Tell the table"
          onConfirm={() => void act({ type: "mark-promise", promise: id, kept: mark === "kept" })}
          onClose={() => setMark(null)}
        />
      )}
    </div>
  );
}
