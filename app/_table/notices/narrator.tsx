// What a screen reader hears at a table. Its regions outlast every phase, because one that
// arrives with its words already in it is not read out.

import { createContext, useDeferredValue, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { plainText, useTableNames } from "@/app/_ui/table/seats";
import { useJournalNews } from "../use-journal-news";

export interface Question {
  /** The same words are read again under a new id. */
  id: string;
  text: string;
}

export const SayQuestionContext = createContext<(question: Question) => void>(() => undefined);

export function Narrator({ children }: { children: ReactNode }): ReactNode {
  const news = useJournalNews();
  const [question, setQuestion] = useState<Question | null>(null);
  const names = useTableNames();
  // Deferred, so that the live region exists before the coach's first words arrive in it.
  const advice = useDeferredValue(useTable().practice?.coach, "");
  return (
    <SayQuestionContext value={setQuestion}>
      {children}
      <section aria-label="Announcements" className="sr-only">
        <div aria-live="polite">
          {news.map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
        </div>
        <div aria-live="polite">
          {question && <p key={question.id + question.text}>{question.text}</p>}
        </div>
        <div aria-live="polite">{advice && <p key={advice}>{plainText(advice, names)}</p>}</div>
      </section>
    </SayQuestionContext>
  );
}
