// What a newcomer needs before round 1. It is the same for every job: the secrets are in the file.

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName, YouMark } from "@/app/_ui/table/seats";
import { jobLessons, roundLessons } from "@/lib/games/cook-the-books/rules-in-brief";
import type { Company } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { HippieMark } from "./hippie-mark";
import { COMPANY_INKS, JOB_LOOKS } from "./looks";

const ROW = "mt-1 grid gap-2 @2xl:auto-cols-fr @2xl:grid-flow-col";
const LESSON = "rounded-xl bg-card px-3 py-2 shadow-card";
const TITLE =
  "mb-0.5 flex items-center gap-2 font-display text-lg leading-tight font-semibold phone:text-base";

export function Briefing(): ReactNode {
  const { setup } = useTable<CookTheBooks>().view;
  return (
    <section
      aria-label="How to play"
      className="flex flex-1 flex-col justify-evenly gap-2 rounded-2xl bg-well px-4 py-2 phone:px-2 text-sm leading-snug [@media(min-height:46rem)]:text-[15px]"
    >
      <div>
        <h2 className="eyebrow">Each round</h2>
        <ol className={ROW}>
          {roundLessons(setup).map(({ title, text }, index) => (
            <li key={title} className={LESSON}>
              <h3 className={TITLE}>
                <span className="grid size-5 place-items-center rounded-full bg-accent font-sans text-xs text-on-accent">
                  {index + 1}
                </span>
                {title}
              </h3>
              {text}
            </li>
          ))}
        </ol>
      </div>
      <div>
        <h2 className="eyebrow">How each job wins</h2>
        <ul className={ROW}>
          {jobLessons(setup).map(({ job, title, text }) => {
            const { Icon, ink } = JOB_LOOKS[job];
            return (
              <li key={job} className={LESSON}>
                <h3 className={TITLE}>
                  <Icon className={clsx("size-5", ink)} />
                  {title}
                </h3>
                {text}
              </li>
            );
          })}
        </ul>
      </div>
      <div className="space-y-1 phone:hidden">
        {[...setup.companies, null].map((company) => (
          <Staff key={company} company={company} />
        ))}
      </div>
    </section>
  );
}

/** When `company` is absent, it lists the players whose company is secret. */
function Staff({ company }: { company: Company | null }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const staff = view.seats.filter((each) => each.company === company);
  if (staff.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-4">
      <b className={clsx("w-16 font-display text-lg", company && COMPANY_INKS[company])}>
        {company ? COMPANY_NAMES[company] : "Players"}
      </b>
      {staff.map(({ seat, hippie }) => (
        <span key={seat} className="flex max-w-44 items-center gap-1.5 font-semibold">
          <SeatName seat={seat} />
          <YouMark seat={seat} />
          {hippie && <HippieMark />}
          <Check
            role="img"
            aria-label="ready"
            className={clsx(
              "size-4 shrink-0 text-good",
              view.waiting.includes(seat) && "invisible",
            )}
          />
        </span>
      ))}
    </p>
  );
}
