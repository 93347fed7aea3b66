import { useEffect, useRef, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { toast } from "@/app/_ui/controls/toasts";
import { QUALITIES } from "@/lib/engine/report/player-report";
import { listOf } from "@/lib/engine/phrase";
import type { Result } from "@/lib/engine/result";
import {
  type Answers,
  LONGEST_ANSWER,
  type Question,
  type SurveyForm,
} from "@/lib/sessions/survey/form";
import { Form } from "@/app/_ui/controls/form";
import { MateRatings, type Ratings } from "./mate-ratings";
import { Scale } from "./scale";

interface Draft {
  ratings: Ratings;
  answers: Answers;
}

interface QuestionnaireProps {
  form: SurveyForm;
  submit: (response: unknown) => Promise<Result>;
  onSent: () => void;
}

export default function Questionnaire({ form, submit, onSent }: QuestionnaireProps): ReactNode {
  const { mates, questions } = form;
  // The draft is kept in the browser until it is sent, so that a reload loses nothing.
  const draftKey = `survey-${form.key}`;
  const [draft, setDraft] = useState(
    () => JSON.parse(localStorage.getItem(draftKey) ?? '{"ratings":{},"answers":{}}') as Draft,
  );
  const [problem, setProblem] = useState<string | null>(null);
  const [sending, setSending] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => element.current?.querySelector("input")?.focus({ preventScroll: true }), []);

  const given = (player: number): number => Object.keys(draft.ratings[player] ?? {}).length;
  const rated = mates.filter(({ player }) => given(player) === QUALITIES.length);

  function change(next: Draft): void {
    setDraft(next);
    localStorage.setItem(draftKey, JSON.stringify(next));
  }

  async function finish(): Promise<void> {
    const begun = mates.filter((mate) => given(mate.player) > 0 && !rated.includes(mate));
    if (begun.length > 0) {
      const names = listOf(begun.map(({ name }) => name));
      return setProblem(`Give all three ratings for ${names}, or clear them.`);
    }
    const ratings = rated.map(({ player }) => ({ player, ...draft.ratings[player] }));
    const answers = questions.flatMap(({ id }) =>
      draft.answers[id] ? [{ question: id, answer: draft.answers[id] }] : [],
    );
    if (ratings.length + answers.length === 0) return setProblem("Nothing is filled in yet.");
    setSending(true);
    // A toast would be hidden behind this dialog.
    let cause =
      "That did not get through. Your answers are kept: check your Wi-Fi, and send again.";
    const taken = await send(async () => {
      const result = await submit({ ratings, answers });
      if (!result.ok) cause = result.reason;
      return result;
    });
    setSending(false);
    if (!taken) return setProblem(cause);
    localStorage.removeItem(draftKey);
    toast("Thank you. Your answers are in.");
    onSent();
  }

  return (
    <Form ref={element} className="space-y-4" onChange={() => setProblem(null)} onSubmit={finish}>
      <p className="text-xs text-soft">
        Your instructor can see what you send, and may show answers without names. Table-mates see
        only an average of three or more ratings. Once sent, it cannot be changed.
      </p>
      {mates.length > 0 && (
        <MateRatings
          mates={mates}
          ratings={draft.ratings}
          onChange={(ratings) => change({ ...draft, ratings })}
        />
      )}
      {questions.map((question) => (
        <OwnQuestion
          key={question.id}
          question={question}
          answer={draft.answers[question.id]}
          onChange={(answer) =>
            change({ ...draft, answers: { ...draft.answers, [question.id]: answer } })
          }
        />
      ))}
      <div className="sticky -bottom-5 z-10 -mb-5 flex items-center justify-end gap-4 border-t bg-card py-3">
        <Problem>{problem}</Problem>
        {mates.length > 0 && !problem && (
          <p className="text-sm text-soft">{`${rated.length} of ${mates.length} rated`}</p>
        )}
        <Button type="submit" tone="primary" disabled={sending}>
          {sending ? "Sending…" : "Send answers"}
        </Button>
      </div>
    </Form>
  );
}

interface OwnQuestionProps {
  question: Question;
  answer: string | number | undefined;
  onChange: (answer: string | number) => void;
}

function OwnQuestion({ question: { kind, text }, answer, onChange }: OwnQuestionProps): ReactNode {
  const wording = <span className="mb-1.5 block font-medium wrap-anywhere">{text}</span>;
  if (kind === "scale") {
    return (
      <div>
        {wording}
        <div className="max-w-sm">
          <Scale label={text} value={answer as number | undefined} onChange={onChange} />
          <p className="mt-1 flex justify-between text-xs text-soft">
            <span>Strongly disagree</span>
            <span>Strongly agree</span>
          </p>
        </div>
      </div>
    );
  }
  const typed = `${answer ?? ""}`;
  return (
    <div>
      <label>
        {wording}
        <textarea
          rows={2}
          maxLength={LONGEST_ANSWER}
          value={typed}
          onChange={({ target }) => onChange(target.value)}
          className="field block w-full scroll-my-20"
        />
      </label>
      <p className="mt-1 text-right text-xs text-soft">{`${typed.length} of ${LONGEST_ANSWER} characters`}</p>
    </div>
  );
}
