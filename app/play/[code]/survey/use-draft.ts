"use client";

import { useState } from "react";
import type { Answers, Scores } from "@/lib/sessions/survey/form";

export interface Draft {
  /** By `player`. */
  ratings: Record<number, Partial<Scores>>;
  answers: Answers;
}

interface DraftHandle {
  draft: Draft;
  change: (next: Draft) => void;
  forget: () => void;
}

/** Kept in the browser until it is sent, so that a reload loses nothing. */
export function useDraft(formKey: string): DraftHandle {
  const key = `survey-${formKey}`;
  const [draft, setDraft] = useState(
    () => JSON.parse(localStorage.getItem(key) ?? '{"ratings":{},"answers":{}}') as Draft,
  );
  return {
    draft,
    change(next) {
      setDraft(next);
      localStorage.setItem(key, JSON.stringify(next));
    },
    forget: () => localStorage.removeItem(key),
  };
}
