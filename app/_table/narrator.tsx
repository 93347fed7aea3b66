"use client";

// What a screen reader hears at a table. Both regions outlast every phase, because one that
// arrives with its words already in it is not read out.

import { createContext, useState, type ReactNode } from "react";
import { useJournalNews } from "./use-journal-news";

export interface Question {
  /** The same words are read again under a new id. */
  id: string;
  text: string;
}

export const SayQuestionContext = createContext<(question: Question) => void>(() => undefined);

export function Narrator({ children }: { children: ReactNode }): ReactNode {
  const news = useJournalNews();
  const [question, setQuestion] = useState<Question | null>(null);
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
      </section>
    </SayQuestionContext>
  );
}
