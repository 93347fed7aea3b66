"use client";

import { ClipboardList, FileText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/button";
import type { AfterGame, SurveyPlace } from "@/lib/sessions/survey/form";
import { SurveyDialog } from "./survey-dialog";

/** It comes a moment after the game's own ending, and covers none of it. */
export function AfterGameBar({ code, offers }: { code: string; offers: AfterGame }): ReactNode {
  const { survey, report } = offers;
  if (!survey && !report) return null;
  return (
    <>
      <div className="h-16 xl:hidden" />
      <aside
        aria-label="After the game"
        className="fixed inset-x-3 bottom-2 z-30 mx-auto flex w-fit animate-rise items-center gap-2 rounded-xl border border-status/60 bg-call p-1 shadow-lifted [animation-delay:1500ms] xl:top-0.5 xl:bottom-auto"
      >
        <p role="status" className="pr-1 pl-3 text-sm font-medium">
          {survey ? "How was it for you?" : "Your report is ready."}
        </p>
        {survey && <Survey key={`${survey.activity} ${survey.table}`} code={code} place={survey} />}
        {report && (
          <a
            href={`/play/${code}/reports`}
            target="_blank"
            className={buttonClass({ tone: survey ? "plain" : "primary" })}
          >
            <FileText className="max-sm:hidden" />
            Your report
          </a>
        )}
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
