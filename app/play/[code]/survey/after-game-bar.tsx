import { ClipboardList, FileText, PenLine } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import type { AfterGame, SurveyPlace } from "@/lib/sessions/survey/form";
import { ConsentButton } from "../privacy/consent-button";
import { SurveyDialog } from "./survey-dialog";

function headlineOf({ survey, report, reflection, consent }: AfterGame): string | null {
  if (reflection) return "Time to look back.";
  if (survey?.earlier) return `You have not sent the survey for game ${survey.activity}.`;
  if (survey) return "How was it for you?";
  if (report) return "Your report is ready.";
  return consent?.answer === null ? "Your instructor has a request." : null;
}

/** It comes a moment after the game's own ending, and covers none of it. */
export default function AfterGameBar({
  code,
  offers,
}: {
  code: string;
  offers: AfterGame;
}): ReactNode {
  const { survey, report, reflection, consent } = offers;
  return (
    <>
      <div className="h-16 xl:hidden phone:hidden" />
      <aside
        aria-label="Between games"
        data-after-game
        className="fixed inset-x-3 bottom-2 z-30 mx-auto flex w-fit animate-rise flex-wrap items-center justify-center gap-2 rounded-xl border border-status/60 bg-call p-1 shadow-lifted [animation-delay:1500ms] xl:top-0.5 xl:bottom-auto phone:static phone:mx-2 phone:mb-2 phone:w-auto phone:shrink-0 phone:gap-1 phone:shadow-none phone:[&>:is(a,button)]:grow"
      >
        <p role="status" className="pr-1 pl-3 text-sm font-medium empty:hidden max-sm:sr-only">
          {headlineOf(offers)}
        </p>
        {reflection && (
          <a
            href={`/play/${code}/reflection`}
            target="_blank"
            className={buttonClass({ tone: "primary" })}
          >
            <PenLine className="max-sm:hidden" />
            Write your reflection
          </a>
        )}
        {survey && <Survey key={`${survey.activity} ${survey.table}`} code={code} place={survey} />}
        {report && (
          <a
            href={`/play/${code}/reports`}
            target="_blank"
            className={buttonClass({ tone: survey || reflection ? "plain" : "primary" })}
          >
            <FileText className="max-sm:hidden" />
            Your report
          </a>
        )}
        {consent && <ConsentButton code={code} request={consent} />}
      </aside>
    </>
  );
}

function Survey({ code, place }: { code: string; place: SurveyPlace }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="primary" onClick={() => setOpen(true)}>
        <ClipboardList className="max-sm:hidden" />
        Take the survey
      </Button>
      {open && <SurveyDialog code={code} place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
