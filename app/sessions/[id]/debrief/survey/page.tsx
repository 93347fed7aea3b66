import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { talliesOf } from "@/lib/analysis/survey/answers";
import { surveySource } from "@/lib/live/survey-source";
import { FrameMaker } from "@/lib/live/frames";
import { countConsent } from "@/lib/sessions/privacy/consent";
import { askedQuestions } from "@/lib/sessions/survey/questions";
import type { PageParams } from "@/app/_ui/page/params";
import { BackToDebrief } from "../back-to-debrief";
import { findSubject } from "../subject";
import { QuestionEditor } from "./question-editor";
import { ResearchCard } from "./research-card";
import { SurveyPage } from "./survey-page";

export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const sessionId = (await params).id;
  const session = await requireOwnSession(sessionId);
  const editor = <QuestionEditor sessionId={sessionId} saved={askedQuestions(session)} />;
  if (!session.activity) {
    return (
      <main className="mx-auto w-full max-w-2xl space-y-4 p-4">
        <h2 className="text-2xl">Survey and reports</h2>
        <p className="text-soft">
          When a table’s game ends, its students rate each other’s influence, respect and
          trustworthiness. Their answers and personal reports will be here.
        </p>
        {editor}
        <ResearchCard
          sessionId={sessionId}
          terms={session.row.consentTerms}
          count={countConsent(session)}
        />
      </main>
    );
  }

  const { activity } = ((await findSubject(session, await searchParams)) ?? notFound()).debrief;
  const subject = { sessionId, activity: activity.number };
  return (
    <main className="mx-auto w-full max-w-7xl space-y-4 p-4">
      <header className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <BackToDebrief place={{ ...subject, table: null }} />
        <h2 className="text-2xl">
          Survey and reports <span className="text-soft">· {activity.game.about.title}</span>
        </h2>
      </header>
      <SurveyPage
        key={activity.id}
        subject={subject}
        first={new FrameMaker(surveySource(session, activity)).next()}
        tallies={await talliesOf(session, activity)}
        editor={editor}
      />
    </main>
  );
}
