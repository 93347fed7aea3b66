"use client";

import clsx from "clsx";
import { Check, GraduationCap, MailOpen } from "lucide-react";
import { useState, type ReactNode } from "react";
import { screensOf } from "@/app/_games/registry";
import { send } from "@/app/_live/send";
import { TableScreen } from "@/app/_table/table-screen";
import { CheckQuestion } from "@/app/_ui/check-question";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { Tag } from "@/app/_ui/controls/tag";
import type { HomeworkScreen } from "@/lib/live/homework-screen";
import type { HomeworkStep } from "@/lib/sessions/lesson/homework";
import { doHomework } from "./actions";

interface GameHomeworkProps {
  sessionId: string;
  homework: HomeworkScreen;
}

export function GameHomework({ sessionId, homework }: GameHomeworkProps): ReactNode {
  const { scenario, title, rules, questions, brief, practised, done } = homework;
  const [busy, setBusy] = useState(false);
  async function take(step: HomeworkStep): Promise<boolean> {
    setBusy(true);
    return send(() => doHomework(sessionId, { scenario, step })).finally(() => setBusy(false));
  }
  const practice = (
    <a
      href={`/me/${sessionId}/practice?game=${scenario}`}
      className={`${buttonClass()} min-h-11 self-start`}
    >
      {practised ? <Check /> : <GraduationCap />}
      {practised
        ? "Practise again"
        : brief
          ? "Practise on a short case"
          : "Practise for three minutes"}
    </a>
  );
  const outcome = (
    <p role="status" className="font-medium text-good empty:hidden">
      {done &&
        (brief
          ? "You are ready. Your plan will be at your table."
          : "You are ready for the class.")}
    </p>
  );
  return (
    <section aria-label={`Homework: ${title}`} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3">
        <h2 className="text-2xl wrap-anywhere">{`Before the class: ${title}`}</h2>
        <Tag tone={done ? "good" : "call"}>{done ? "Done" : "To do"}</Tag>
      </div>
      {brief && brief !== "sealed" ? (
        <>
          <p>
            Your role is <strong>{brief.role}</strong>. Keep your brief from your classmates.
          </p>
          <TableScreen
            screen={screensOf(brief.scene.game.id).Homework}
            scene={brief.scene}
            content={brief.content}
            journal={[]}
            simulated={false}
            onRequest={async (request) =>
              request.type === "move" &&
              request.move.type === "act" &&
              take({ type: "act", act: request.move.act })
            }
          />
          {outcome}
          {practice}
        </>
      ) : (
        <div className="grid items-start gap-3 md:grid-cols-[3fr_2fr]">
          <dl className="panel flex flex-col gap-3 p-4">
            {rules.map((rule) => (
              <div key={rule.title}>
                <dt className="font-semibold">{rule.title}</dt>
                <dd className="max-w-prose wrap-anywhere">{rule.text}</dd>
              </div>
            ))}
          </dl>
          <div className={clsx("panel flex flex-col gap-4 p-4", brief && "max-md:order-first")}>
            {brief && (
              <>
                <p>
                  Your brief is for your eyes only. Read it, make a plan, and answer a few
                  questions.
                </p>
                <Button
                  tone="primary"
                  size="large"
                  disabled={busy}
                  onClick={() => void take({ type: "open-brief" })}
                >
                  <MailOpen />
                  Open my brief
                </Button>
              </>
            )}
            {practice}
            {questions.map((asked, question) => (
              <CheckQuestion
                key={asked.text}
                {...asked}
                disabled={busy}
                onAnswer={(option) => void take({ type: "answer", question, option })}
              />
            ))}
            {outcome}
          </div>
        </div>
      )}
    </section>
  );
}
