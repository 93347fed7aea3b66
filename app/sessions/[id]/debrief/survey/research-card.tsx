"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { LONGEST_TERMS, SUGGESTED_TERMS, type ConsentCount } from "@/lib/sessions/privacy/terms";
import { Form } from "@/app/_ui/controls/form";
import { askConsent } from "./actions";
import { Card } from "./card";

interface ResearchCardProps {
  sessionId: string;
  terms: string | null;
  count: ConsentCount;
}

export function ResearchCard({ sessionId, terms, count }: ResearchCardProps): ReactNode {
  const router = useRouter();
  const [draft, setDraft] = useState<string | null>(null);

  async function ask(words: string | null): Promise<void> {
    if (!(await send(() => askConsent(sessionId, words)))) return;
    setDraft(null);
    router.refresh();
  }

  return (
    <Card
      title="Research use"
      lead="You can ask students for their consent. Data that you download with pseudonyms then leaves out everyone who has not agreed."
    >
      {draft !== null ? (
        <Form className="space-y-2" onSubmit={() => ask(draft)}>
          <textarea
            aria-label="What students are asked"
            required
            autoFocus
            rows={4}
            maxLength={LONGEST_TERMS}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            className="field block w-full py-2 text-sm"
          />
          <div className="flex items-center gap-2">
            <p className="flex-1 text-xs text-soft">
              {terms === null
                ? "Use the words that your ethics board approved."
                : "If you change the words, those who agreed are asked again."}
            </p>
            <Button onClick={() => setDraft(null)}>Cancel</Button>
            <Button type="submit" tone="primary">
              Ask students
            </Button>
          </div>
        </Form>
      ) : terms === null ? (
        <Button onClick={() => setDraft(SUGGESTED_TERMS)}>Ask for consent…</Button>
      ) : (
        <>
          <blockquote className="rounded-lg bg-well p-3 text-sm wrap-anywhere whitespace-pre-line">
            {terms}
          </blockquote>
          <div className="flex flex-wrap items-center gap-2">
            <p role="status" className="mr-auto text-sm font-medium">
              {`${count.agreed} agreed · ${count.declined} declined · ${count.unanswered} not answered`}
            </p>
            <Button onClick={() => setDraft(terms)}>Reword</Button>
            <ConfirmButton
              question="Stop asking for consent?"
              consequence="The record of who agreed is dropped. Data with pseudonyms will then hold everyone but those who declined, so it is no longer limited to those who agreed."
              confirmLabel="Stop asking"
              onConfirm={() => void ask(null)}
            >
              Stop asking
            </ConfirmButton>
          </div>
        </>
      )}
    </Card>
  );
}
