import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Company } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { AFTER_STAMP, COMPANY_INKS } from "../looks";
import { Pips } from "../score";
import type { Picker } from "../staff-row";
import { StaffBadge } from "./staff-badge";

const ROW = "grid auto-cols-fr grid-flow-col gap-1.5";

/** Each company's score over its staff. Players stand apart while their company is secret. */
export function Standing({ picker }: { picker: Picker | null }): ReactNode {
  const { setup, seats } = useTable<CookTheBooks>().view;
  const apart = setup.blindDeck ? seats.filter(({ company }) => company === null) : [];
  return (
    <div data-standing className="flex shrink-0 flex-col gap-1.5">
      <div className={ROW}>
        {setup.companies.map((company) => (
          <CompanyCard key={company} company={company} picker={picker} />
        ))}
      </div>
      {apart.length > 0 && (
        <ul aria-label="Players" className={ROW}>
          {apart.map(({ seat }) => (
            <StaffBadge key={seat} seat={seat} picker={picker} />
          ))}
        </ul>
      )}
    </div>
  );
}

function CompanyCard({ company, picker }: { company: Company; picker: Picker | null }): ReactNode {
  const { seats, scores, phase, setup } = useTable<CookTheBooks>().view;
  const staff = seats.filter((each) => each.company === company);
  const vacancies = phase === "picking" ? setup.companyLimit - staff.length : 0;
  return (
    <section
      aria-label={COMPANY_NAMES[company]}
      className={clsx(
        "min-w-0 rounded-lg border-t-4 border-current bg-current/10",
        COMPANY_INKS[company],
      )}
    >
      <header className="flex flex-wrap items-center gap-x-1.5 px-1.5 py-1 text-xs">
        <h2 className="mr-auto text-sm leading-4">{COMPANY_NAMES[company]}</h2>
        {(["points", "catches"] as const).map((kind) => (
          <Pips key={kind} kind={kind} count={scores[company][kind]} timing={AFTER_STAMP} />
        ))}
      </header>
      <ul className="grid grid-cols-2 gap-0.5 p-0.5 pt-0 text-ink empty:hidden">
        {staff.map(({ seat }) => (
          <StaffBadge key={seat} seat={seat} picker={picker} />
        ))}
        {Array.from({ length: vacancies }, (_, index) => (
          <li
            key={index}
            className="grid h-11 place-items-center rounded-md border border-dashed border-soft/60 text-[11px] text-soft italic"
          >
            Vacant
          </li>
        ))}
      </ul>
    </section>
  );
}
