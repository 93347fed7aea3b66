"use client";

import { ArrowLeft, ChevronLeft, ChevronRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Empty } from "@/app/_ui/controls/scroller";
import { LONGEST_COMMENT } from "@/lib/sessions/reflection/limits";
import { PaperView, type ReadPaper } from "./paper-view";
import { readMark, useFeedback } from "./use-feedback";

interface ReaderProps {
  sessionId: string;
  question: string;
  outOf: number;
  returned: boolean;
  timeZone: string | null;
  papers: ReadPaper[];
  /** Whose to open first. */
  first?: string;
}

const STATES = { saved: "Saved", saving: "Saving…", failed: "Not saved" };

const hasWriting = ({ text, late }: ReadPaper): boolean => text !== "" || late !== null;

export function Reader({
  sessionId,
  question,
  outOf,
  returned,
  timeZone,
  papers,
  first,
}: ReaderProps): ReactNode {
  const router = useRouter();
  const feedback = useFeedback(sessionId, outOf);
  const written = papers.filter(hasWriting);
  const [person, setPerson] = useState(
    first ?? (written.find(({ mark }) => mark === null) ?? written[0])?.person,
  );
  const paper = papers.find((each) => each.person === person) ?? papers[0];
  const markField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    // On a phone the focus would bring up a keyboard over the text.
    if (matchMedia("(pointer: coarse)").matches) return;
    markField.current?.focus({ preventScroll: true });
    markField.current?.select();
  }, [person]);
  if (!paper) return <Empty>Nobody is on this session’s list yet.</Empty>;

  const overview = `/sessions/${sessionId}/reflections`;
  const typed = feedback.typedFor(paper);
  const isMark = readMark(typed.mark, outOf) !== undefined;
  const at = papers.indexOf(paper);
  const previous = papers.slice(0, at).findLast(hasWriting);
  const next = papers.slice(at + 1).find(hasWriting);
  const marked = written.filter(
    (each) => typeof readMark(feedback.typedFor(each).mark, outOf) === "number",
  );

  function open(other: string | undefined): void {
    if (!isMark || !other) return;
    void feedback.save();
    setPerson(other);
    history.replaceState(null, "", `?person=${other}`);
  }
  async function goOn(): Promise<void> {
    if (next) open(next.person);
    else if (isMark && (await feedback.save())) router.push(overview);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, shiftKey, ctrlKey, metaKey, repeat } = event;
    if (key !== "Enter" || repeat || !(target === markField.current || ctrlKey || metaKey)) return;
    event.preventDefault();
    if (shiftKey) open(previous?.person);
    else void goOn();
  }

  return (
    <main className="mx-auto w-full max-w-6xl space-y-3 p-4">
      <header className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <ButtonLink href={overview} tone="quiet" aria-label="Back to the reflection">
          <ArrowLeft />
        </ButtonLink>
        <h2 className="text-2xl">Read and mark</h2>
        <p className="mr-auto text-sm text-soft">{`${marked.length} of ${written.length} marked`}</p>
        <select
          aria-label="Student"
          value={paper.person}
          onChange={({ target }) => open(target.value)}
          className="field w-full text-sm lg:w-80"
        >
          {papers.map((each) => (
            <option key={each.person} value={each.person}>
              {`${each.name} · ${feedback.typedFor(each).mark || (hasWriting(each) ? "to mark" : "nothing handed in")}`}
            </option>
          ))}
        </select>
      </header>
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <PaperView paper={paper} timeZone={timeZone} />
        <section
          aria-label="Mark and comment"
          onKeyDown={onKeyDown}
          className="panel flex flex-col gap-3 p-4 lg:sticky lg:top-2"
        >
          <TextField
            ref={markField}
            label={`Mark, out of ${outOf}`}
            inputMode="decimal"
            autoComplete="off"
            aria-invalid={!isMark}
            value={typed.mark}
            onChange={({ target }) => feedback.type(paper.person, { mark: target.value })}
            className="w-24 text-lg font-semibold"
          />
          <Problem>
            {!isMark && `Give a number from 0 to ${outOf}, with two decimals at most.`}
          </Problem>
          <label className="flex flex-col gap-1 text-sm font-medium">
            Comment
            {/* The key keeps Undo from bringing in another student's comment. */}
            <textarea
              key={paper.person}
              rows={6}
              dir="auto"
              maxLength={LONGEST_COMMENT}
              value={typed.comment}
              onChange={({ target }) => feedback.type(paper.person, { comment: target.value })}
              className="field text-base font-normal"
            />
          </label>
          <div className="flex items-center gap-2">
            <p
              role="status"
              className={`mr-auto text-sm ${feedback.state === "failed" ? "font-medium text-bad" : "text-soft"}`}
            >
              {isMark && STATES[feedback.state]}
            </p>
            {feedback.state === "failed" && (
              <Button onClick={() => void feedback.save()}>Retry</Button>
            )}
            <Button
              aria-label="Previous"
              disabled={!previous}
              onClick={() => open(previous?.person)}
            >
              <ChevronLeft />
            </Button>
            <Button tone="primary" onClick={() => void goOn()}>
              {next ? "Next" : "Finish"}
              <ChevronRight />
            </Button>
          </div>
          <p className="text-xs text-soft max-md:hidden">
            Enter goes on, and Shift+Enter goes back. In the comment, hold Ctrl or ⌘ too.
          </p>
          {returned && (
            <p className="text-xs font-medium">
              Marks have been given back, so students see each change at once.
            </p>
          )}
          <details className="text-sm">
            <summary className="text-soft hover:text-ink">The question</summary>
            <p dir="auto" className="mt-1 wrap-anywhere whitespace-pre-wrap">
              {question}
            </p>
          </details>
        </section>
      </div>
    </main>
  );
}
