import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useInSight } from "@/app/_ui/hooks/use-in-sight";
import type { Company } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { Entries } from "./entries";
import { HippieMark } from "./hippie-mark";
import { AFTER_STAMP, COMPANY_INKS } from "./looks";
import { OpenedBooks } from "./opened-books";
import paper from "./paper.module.css";
import { Pips } from "./score";
import type { Picker } from "./staff-row";

const LETTERHEADS: Record<Company, string> = { a: "& Daughters", b: "Holdings" };

/** The board. Players are written in their company's ledger, or apart while that is secret. */
export function Ledgers({ picker }: { picker: Picker | null }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const { companies, blindDeck } = view.setup;
  const apart = blindDeck !== null && companies.length > 1;
  const players = useInSight(picker !== null);
  return (
    <>
      <div className={clsx("grid flex-1 gap-2", companies.length > 1 && "@3xl:grid-cols-2")}>
        {companies.map((company) => (
          <Ledger key={company} company={company} picker={picker} />
        ))}
      </div>
      {apart && (
        <section ref={players} aria-label="Players" className="panel shrink-0 overflow-hidden">
          <Entries staff={view.seats.map(({ seat }) => seat)} picker={picker} />
        </section>
      )}
    </>
  );
}

function Ledger({ company, picker }: { company: Company; picker: Picker | null }): ReactNode {
  const { view, seat: me } = useTable<CookTheBooks>();
  const staff = view.seats.filter((each) => each.company === company).map(({ seat }) => seat);
  const latest = view.rounds.at(-1)?.books[company];
  const ledger = useInSight(picker !== null && staff.includes(me));
  return (
    <section
      ref={ledger}
      aria-label={COMPANY_NAMES[company]}
      className="panel flex min-w-0 flex-col overflow-hidden"
    >
      <header
        className={clsx(
          "flex items-center gap-4 border-t-6 border-b border-t-current bg-current/8 px-3 py-1.5",
          COMPANY_INKS[company],
        )}
      >
        <h2 className="min-w-0 flex-1 text-2xl leading-none">
          {COMPANY_NAMES[company]}{" "}
          <span className="text-sm font-normal whitespace-nowrap italic">
            {LETTERHEADS[company]}
          </span>
        </h2>
        {(["points", "catches"] as const).map((kind) => (
          <div key={kind} className="text-lg">
            <p className="eyebrow text-[10px]">{kind}</p>
            <Pips kind={kind} count={view.scores[company][kind]} timing={AFTER_STAMP} />
          </div>
        ))}
      </header>
      <Entries
        staff={staff}
        vacancies={view.phase === "picking" ? view.setup.companyLimit - staff.length : 0}
        company={company}
        picker={picker}
      />
      <div className={clsx(paper.ruled, "grid flex-1 grid-cols-1 place-items-center px-3 py-1.5")}>
        {latest ? (
          <OpenedBooks
            key={view.rounds.length}
            heading={`Round ${view.rounds.length}’s cards`}
            books={latest}
            seatCount={view.seats.length}
          />
        ) : (
          <BlankPage hippies={view.seats.some((each) => each.hippie && each.company === company)} />
        )}
      </div>
    </section>
  );
}

/** What is written where the first round's cards will lie. */
export function BlankPage({ hippies }: { hippies: boolean }): ReactNode {
  return (
    <p className="text-center font-display leading-6 text-soft italic phone:text-sm/6">
      Cook these books unaudited for a point.
      <br />
      Three points can win. Two catches lose.
      {hippies && (
        <span className="flex items-center justify-center gap-1.5">
          <HippieMark /> marks a hippie, who is no auditor.
        </span>
      )}
    </p>
  );
}
