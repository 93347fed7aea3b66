import type { ReactNode } from "react";
import { CheckQuestion } from "@/app/_ui/check-question";
import { useCase } from "./use-case";

export function Questions(): ReactNode {
  const { content, view, act, busy } = useCase();
  return content.questions.map((asked, question) => (
    <CheckQuestion
      key={asked.text}
      {...asked}
      {...view.own?.checks[question]}
      disabled={busy}
      onAnswer={(option) => void act({ type: "check", question, option })}
    />
  ));
}
