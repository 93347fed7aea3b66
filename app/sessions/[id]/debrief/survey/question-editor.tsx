"use client";

import { Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { LONGEST_ANSWER, LONGEST_QUESTION, MOST_QUESTIONS } from "@/lib/sessions/survey/form";
import type { Wording } from "@/lib/sessions/survey/form";
import { Form } from "@/app/_ui/controls/form";
import { setQuestions } from "./actions";
import { Card } from "./card";

const EXAMPLES: Record<Wording["kind"], string> = {
  scale: "I would negotiate with this group again.",
  text: "What surprised you most?",
};

interface QuestionEditorProps {
  sessionId: string;
  saved: Wording[];
}

export function QuestionEditor({ sessionId, saved }: QuestionEditorProps): ReactNode {
  const [questions, setDraft] = useState(saved);
  const [kept, setKept] = useState(saved);
  const changed = questions !== kept;
  const edit = (index: number, question: Wording): void =>
    setDraft(questions.with(index, question));

  async function save(): Promise<void> {
    if (await send(() => setQuestions(sessionId, questions))) setKept(questions);
  }

  return (
    <Card
      title="Your own questions"
      lead={`Up to ${MOST_QUESTIONS}, of ${LONGEST_QUESTION} characters each, asked after every game of this session. A typed answer can have ${LONGEST_ANSWER.toLocaleString("en")}. If you reword one, earlier answers keep the old words.`}
    >
      <Form className="space-y-2" onSubmit={save}>
        {questions.map(({ kind, text }, index) => (
          <div key={index} className="flex items-center gap-2 text-sm max-sm:flex-wrap">
            <input
              aria-label={`Question ${index + 1}`}
              required
              autoFocus={text === ""}
              maxLength={LONGEST_QUESTION}
              placeholder={EXAMPLES[kind]}
              value={text}
              onChange={({ target }) => edit(index, { kind, text: target.value })}
              className="field w-full min-w-0"
            />
            <select
              aria-label={`Answer to question ${index + 1}`}
              value={kind}
              onChange={({ target }) => edit(index, { kind: target.value as typeof kind, text })}
              className="field"
            >
              <option value="text">Free text</option>
              <option value="scale">Agree, 1 to 5</option>
            </select>
            <Button
              tone="quiet"
              aria-label={`Remove question ${index + 1}`}
              onClick={() => setDraft(questions.toSpliced(index, 1))}
            >
              <Trash2 />
            </Button>
          </div>
        ))}
        <div className="flex flex-wrap items-center gap-3">
          <Button
            disabled={questions.length >= MOST_QUESTIONS}
            onClick={() => setDraft([...questions, { kind: "text", text: "" }])}
          >
            <Plus />
            Add a question
          </Button>
          <p role="status" className="ml-auto text-sm text-soft">
            {changed ? "Not saved yet" : questions.length > 0 && "Saved"}
          </p>
          {changed && (
            <Button type="submit" tone="primary">
              Save questions
            </Button>
          )}
        </div>
      </Form>
    </Card>
  );
}
