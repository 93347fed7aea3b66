import { Send } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Tag } from "@/app/_ui/controls/tag";
import type { SurveyScreen } from "@/lib/live/survey-source";
import { FEWEST_RATERS } from "@/lib/sessions/survey/form";
import { releaseReports } from "./actions";
import { surveyAddress, type Subject } from "./address";
import { Card } from "./card";
import { DownloadReports } from "./download-reports";

const TITLE = "Personal reports";

export function Reports({
  subject,
  screen: { tables, released },
}: {
  subject: Subject;
  screen: SurveyScreen;
}): ReactNode {
  if (tables.length === 0)
    return <Card title={TITLE} lead="Only bots played this game, so there are no reports." />;
  const ended = tables.filter(({ over }) => over);
  const { sessionId, activity } = subject;
  const release = (released: boolean): void =>
    void send(() => releaseReports(sessionId, { activity, released }));
  return (
    <Card
      title={TITLE}
      lead={`Each student’s line, style, promises and ratings, once their table has ended. When a report is opened by its student or downloaded, its ratings change only if ${FEWEST_RATERS} more come in, so wait for the survey.`}
    >
      <div className="flex flex-wrap items-center gap-2">
        {released ? (
          <>
            <Tag tone="good">Released</Tag>
            <Button onClick={() => release(false)}>Withdraw</Button>
          </>
        ) : (
          <ConfirmButton
            tone="primary"
            question="Release the reports?"
            consequence="Each student’s page will offer their own report, with a PDF and a private link. It shows the ratings that they received as averages, and never who gave one."
            confirmLabel="Release"
            onConfirm={() => release(true)}
          >
            <Send />
            Release to students
          </ConfirmButton>
        )}
        {ended.length > 0 && <DownloadReports subject={subject} />}
      </div>
      {ended.length > 0 && (
        <details className="text-sm">
          <summary className="text-soft hover:text-ink">Preview a student’s report</summary>
          {ended.map(({ number, players }) => (
            <div key={number} className="mt-2 flex items-baseline gap-3">
              <span className="w-16 shrink-0 text-soft">Table {number}</span>
              <div className="flex min-w-0 flex-wrap gap-x-4">
                {players.map(({ id, name }) => (
                  <Link
                    key={id}
                    href={surveyAddress(subject, "/report", { table: `${number}`, person: id })}
                    className="py-0.5 font-medium wrap-anywhere hover:text-accent"
                  >
                    <bdi translate="no">{name}</bdi>
                  </Link>
                ))}
              </div>
            </div>
          ))}
        </details>
      )}
    </Card>
  );
}
