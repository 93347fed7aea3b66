import { useEffect, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Meter } from "@/app/_ui/controls/meter";
import type { Tally } from "@/lib/analysis/survey/answers";
import { counted } from "@/lib/engine/phrase";
import { FEWEST_RATERS } from "@/lib/sessions/survey/form";
import { readAnswers } from "./actions";
import type { Subject } from "./address";
import { Card } from "./card";

const POINTS = ["1 Strongly disagree", "2", "3", "4", "5 Strongly agree"];

interface AnswersProps {
  subject: Subject;
  first: Tally[];
  /** How many surveys are in. The answers are read again when it changes. */
  answered: number;
}

export function Answers({ subject, first, answered }: AnswersProps): ReactNode {
  const { sessionId, activity } = subject;
  const [read, setRead] = useState({ tallies: first, answered });
  const behind = read.answered !== answered;
  useEffect(() => {
    if (!behind) return;
    void send(async () => {
      const result = await readAnswers(sessionId, activity);
      if (result.ok) setRead({ tallies: result.value, answered });
      return result;
    });
  }, [sessionId, activity, answered, behind]);

  const { tallies } = read;
  return (
    <Card
      title="Answers"
      lead={
        tallies.length === 0
          ? "Answers to your own questions appear here as they come."
          : "Shown without names. The data downloads have who gave each answer and rating."
      }
    >
      {tallies.map(({ question, counts, texts }) => (
        <div key={question.id} className="space-y-1 border-t pt-3 wrap-anywhere">
          <h4 className="font-medium">{question.text}</h4>
          {question.kind === "scale" ? <Counts counts={counts} /> : <Texts texts={texts} />}
        </div>
      ))}
    </Card>
  );
}

function Counts({ counts }: Pick<Tally, "counts">): ReactNode {
  if (!counts)
    return <p className="text-sm text-soft">{`Shown once ${FEWEST_RATERS} have answered.`}</p>;
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count, index) => (
    <p key={index} className="flex items-center gap-3 text-sm">
      <span className="w-36 text-soft">{POINTS[index]}</span>
      <Meter share={count / total} fill="bg-first" />
      <span className="w-20 text-right tabular-nums">{`${count} of ${total}`}</span>
    </p>
  ));
}

/** Folded away, since the console may be mirrored to the room. */
function Texts({ texts }: { texts: string[] }): ReactNode {
  return (
    <details className="text-sm">
      <summary className="text-soft hover:text-ink">Read {counted(texts.length, "answer")}</summary>
      <ul className="mt-2 space-y-1.5">
        {texts.map((text, index) => (
          <li key={index} dir="auto" className="rounded-lg bg-well px-3 py-2 whitespace-pre-line">
            {text}
          </li>
        ))}
      </ul>
    </details>
  );
}
