import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { Briefing } from "../briefing";
import { Ending } from "../ending";
import { Entries } from "../entries";
import { FilePage } from "../file";
import { BlankPage } from "../ledgers";
import { COMPANY_INKS } from "../looks";
import { OpenedBooks } from "../opened-books";
import paper from "../paper.module.css";
import type { Picker } from "../staff-row";
import { Standing } from "./standing";

interface PhoneBoardProps {
  picker: Picker | null;
  fileOpen: boolean;
}

/** The scores and players stay above. The latest result leads the middle, and the ledgers follow. */
export function PhoneBoard({ picker, fileOpen }: PhoneBoardProps): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const { phase, outcome, rounds } = view;
  return (
    <>
      <Standing picker={picker} />
      <PhoneMiddle showing={`${phase} ${rounds.length}`}>
        <FilePage open={fileOpen && !outcome} />
        {outcome && <Ending outcome={outcome} />}
        {phase === "briefing" ? <Briefing /> : <LatestBooks needed={!outcome && !fileOpen} />}
        {rounds.length > 0 && <PastRounds />}
      </PhoneMiddle>
    </>
  );
}

function LatestBooks({ needed }: { needed: boolean }): ReactNode {
  const { rounds, setup, seats } = useTable<CookTheBooks>().view;
  const latest = rounds.at(-1);
  if (!latest)
    return (
      <div className={clsx(paper.ruled, "panel grid flex-1 place-items-center")}>
        <BlankPage hippies={seats.some(({ hippie }) => hippie)} />
      </div>
    );
  return (
    <div data-needed={needed || undefined} className="panel shrink-0 divide-y overflow-hidden">
      {setup.companies.map((company) => (
        <div key={company} className="py-1 pr-3 pl-2">
          <OpenedBooks
            heading={
              <span className={COMPANY_INKS[company]}>
                {`${COMPANY_NAMES[company]}, round ${rounds.length}`}
              </span>
            }
            books={latest.books[company]}
            seatCount={seats.length}
          />
        </div>
      ))}
    </div>
  );
}

function PastRounds(): ReactNode {
  const { setup, seats } = useTable<CookTheBooks>().view;
  return [...setup.companies, null].map((company) => {
    const staff = seats.filter((each) => each.company === company).map(({ seat }) => seat);
    if (!company && staff.length === 0) return null;
    return (
      <div key={company} className="panel isolate shrink-0 overflow-hidden">
        <h2 className={clsx("px-2 pt-1 text-sm", company && COMPANY_INKS[company])}>
          {company ? `${COMPANY_NAMES[company]}’s ledger` : "Players"}
        </h2>
        <Entries staff={staff} company={company ?? undefined} picker={null} />
      </div>
    );
  });
}
