"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { createElement, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { PhraseText } from "@/app/_ui/table/seats";
import { showSending } from "@/app/_ui/controls/sending";
import type { Need, WatchedActivity, WatchedTable } from "@/lib/live/console/console-screen";
import { giveSeat } from "../actions";
import { useConsole } from "../console";
import { wordNeed, type Remedy } from "./need-wording";
import { Watched } from "./watched";

/** As many as fit in one row on a laptop, where the row keeps its height so that no card moves. */
const IN_THE_ROW = 3;

/** With `only`, the needs of that one table, and no row at all when it has none. */
export function NeedsYou({
  activity,
  only,
}: {
  activity: WatchedActivity;
  only?: number;
}): ReactNode {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [open, setOpen] = useState(false);
  const needs = activity.needs.filter((need) => {
    const { key, table } = wordNeed(need);
    return !dismissed.includes(key) && (only === undefined || table === only);
  });
  if (only !== undefined && needs.length === 0) return null;
  const more = needs.length - IN_THE_ROW;
  const opened = open && more > 0;

  return (
    <section aria-label="Needs you" className="relative z-20 shrink-0 text-[13px] lg:h-11">
      <div
        className={clsx(
          "flex gap-2 max-lg:flex-col lg:items-start",
          opened &&
            "lg:-m-1 lg:rounded-xl lg:max-h-[70dvh] lg:overflow-y-auto lg:bg-card lg:p-1 lg:shadow-lifted",
        )}
      >
        <h3 className="eyebrow flex shrink-0 items-center pl-1 leading-tight lg:h-11 lg:w-14">
          Needs you
        </h3>
        {needs.length === 0 && (
          <p className="flex items-center pl-1 text-sm text-soft lg:h-11">Nothing just now.</p>
        )}
        <ol
          className={clsx(
            "grid min-w-0 flex-1 gap-1.5",
            needs.length < IN_THE_ROW ? "lg:grid-cols-2" : "lg:grid-cols-3",
          )}
        >
          {needs.map((need, index) => {
            const { key, table } = wordNeed(need);
            return (
              <NeedChip
                key={key}
                need={need}
                table={activity.tables.find(({ number }) => number === table)}
                folded={index >= IN_THE_ROW && !opened}
                onDismiss={() => setDismissed([...dismissed, key])}
              />
            );
          })}
        </ol>
        <Button
          size="small"
          aria-expanded={opened}
          className={clsx("h-11 w-16 max-lg:hidden", more <= 0 && "invisible")}
          onClick={() => setOpen(!opened)}
        >
          {opened ? "Fewer" : `${more} more`}
        </Button>
      </div>
    </section>
  );
}

interface NeedChipProps {
  need: Need;
  table: WatchedTable | undefined;
  folded: boolean;
  onDismiss: () => void;
}

function NeedChip({ need, table, folded, onDismiss }: NeedChipProps): ReactNode {
  const { icon, urgent, text, remedy } = wordNeed(need);
  return (
    <li
      className={clsx(
        "flex min-h-11 min-w-0 animate-rise items-center gap-1.5 rounded-lg border pl-2",
        urgent ? "border-status/50 bg-call" : "bg-card",
        folded && "lg:hidden",
      )}
    >
      {createElement(icon, { className: "size-4 shrink-0" })}
      <p className="line-clamp-2 min-w-0 flex-1 leading-tight">
        {table ? (
          <Watched table={table}>
            <strong>{`Table ${table.number}: `}</strong>
            <PhraseText phrase={text} />
          </Watched>
        ) : (
          `${"name" in need ? `${need.name} ` : ""}${text}`
        )}
      </p>
      {remedy && <RemedyButton remedy={remedy} table={table} />}
      <button
        aria-label="Dismiss"
        title="Dismiss"
        onClick={onDismiss}
        className="-ml-1.5 grid h-8 w-6 shrink-0 place-items-center text-soft hover:text-ink"
      >
        <X className="size-3.5" />
      </button>
    </li>
  );
}

function RemedyButton({ remedy, table }: { remedy: Remedy; table?: WatchedTable }): ReactNode {
  const { id, control } = useConsole();
  const router = useRouter();
  const pathname = usePathname();

  async function mend(): Promise<void> {
    if ("page" in remedy) router.push(`/sessions/${id}/${remedy.page}`);
    else if ("offer" in remedy) {
      const { person, offer } = remedy;
      const given = { table: offer.tableId, seat: offer.seat, person };
      await send((commandId) => giveSeat(id, { id: commandId, ...given }));
    } else if (table) for (const command of remedy.commands) await control(table.id, command);
  }

  if ("page" in remedy && pathname.endsWith(remedy.page)) return null;
  return remedy.confirm ? (
    <ConfirmButton size="small" {...remedy.confirm} onConfirm={() => void showSending(mend())}>
      {remedy.label}
    </ConfirmButton>
  ) : (
    <Button size="small" onClick={() => void showSending(mend())}>
      {remedy.label}
    </Button>
  );
}
