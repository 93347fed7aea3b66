"use client";

import type { ReactNode } from "react";
import { useLive } from "@/app/_live/use-live";
import type { Tally } from "@/lib/analysis/survey/answers";
import type { SurveyScreen } from "@/lib/live/survey-source";
import type { Frame } from "@/lib/live/frames";
import { surveyAddress, type Subject } from "./address";
import { Answers } from "./answers";
import { Progress } from "./progress";
import { Reports } from "./reports-card";
import { ResearchCard } from "./research-card";

interface SurveyPageProps {
  subject: Subject;
  first: Frame<SurveyScreen>;
  tallies: Tally[];
  editor: ReactNode;
}

export function SurveyPage({ subject, first, tallies, editor }: SurveyPageProps): ReactNode {
  const { screen } = useLive({ kind: "debrief", url: surveyAddress(subject, "/stream"), first });
  const players = screen.tables.flatMap((table) => table.players);
  const answered = players.filter((player) => player.answered).length;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <div className="min-w-0 space-y-4">
        <Progress screen={screen} />
        <Answers subject={subject} first={tallies} answered={answered} />
      </div>
      <div className="min-w-0 space-y-4">
        <Reports subject={subject} screen={screen} />
        {editor}
        <ResearchCard sessionId={subject.sessionId} {...screen.consent} />
      </div>
    </div>
  );
}
