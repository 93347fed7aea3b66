import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Seat } from "@/lib/engine/seat";
import type { Books, Company } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { View } from "@/lib/games/cook-the-books/view";
import { AFTER_STAMP, VERDICT_LOOKS } from "./looks";
import paper from "./paper.module.css";
import { NAME_CELL, NOTE_CELL, StaffRow, type Picker } from "./staff-row";

const FEWEST_COLUMNS = 6;

interface EntriesProps {
  staff: Seat[];
  vacancies?: number;
  /** The company whose results are shown under the players. */
  company?: Company;
  picker: Picker | null;
}

/** The body of a ledger: a line a player, and a column a round. */
export function Entries({ staff, vacancies = 0, company, picker }: EntriesProps): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const columns = Math.max(
    view.round,
    view.outcome ? 0 : Math.min(FEWEST_COLUMNS, view.finalRound),
  );
  const rounds = Array.from({ length: columns }, (_, index) => index + 1);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (view.round > FEWEST_COLUMNS) scroller.current?.scrollTo(scroller.current.scrollWidth, 0);
  }, [view.round]);
  const noted = staff.length + vacancies > 0;
  return (
    <div
      ref={scroller}
      tabIndex={0}
      className="relative shrink-0 overflow-x-auto -outline-offset-2"
    >
      <table className="w-full text-sm">
        <thead>
          <tr className="h-6 bg-card text-[11px] text-soft *:font-medium">
            <th className={clsx(NAME_CELL, "pr-2 text-right")}>Round</th>
            {rounds.map((round) => (
              <th key={round} scope="col" className="min-w-4.5 sm:min-w-5">
                <span className={clsx(round === view.round && "font-extrabold text-ink")}>
                  {round}
                </span>
              </th>
            ))}
            {noted && <th className={NOTE_CELL}>{noteHeading(view)}</th>}
          </tr>
        </thead>
        <tbody>
          {staff.map((seat) => (
            <StaffRow key={seat} seat={seat} rounds={rounds} picker={picker} />
          ))}
          {Array.from({ length: vacancies }, (_, index) => (
            <tr key={index} className={clsx(paper.line, "border-t")}>
              <td colSpan={columns + 2} className="pl-3 text-soft italic">
                Vacant
              </td>
            </tr>
          ))}
        </tbody>
        {company && (
          <tfoot>
            <tr className="h-7 border-t-3 border-b border-double border-t-soft/60 bg-card">
              <th scope="row" className={clsx(NAME_CELL, "eyebrow")}>
                Result
              </th>
              {rounds.map((round) => {
                const books = view.rounds[round - 1]?.books[company];
                return (
                  <td key={round} className="border-l border-line/60 p-0">
                    {books && <Result books={books} />}
                  </td>
                );
              })}
              {noted && <td className={clsx(NOTE_CELL, "border-l")} />}
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

function noteHeading({ phase, rounds }: View): string {
  if (phase === "over") return "Job";
  if (phase === "voting") return "Ballot";
  return rounds.at(-1)?.vote ? "Voted to bench" : "Notes";
}

function Result({ books: { verdict, cards } }: { books: Books }): ReactNode {
  const { Icon, ink, stamp } = VERDICT_LOOKS[verdict];
  const label = `${stamp}: ${cards["play-fair"]} Fair, ${cards.cook} Cook, ${cards.audit} Audit`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      style={AFTER_STAMP}
      className={clsx("grid animate-pop place-items-center", ink)}
    >
      <Icon className="size-4" strokeWidth={2.5} />
    </span>
  );
}
