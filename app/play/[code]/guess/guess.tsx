import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { useTitle } from "@/app/_ui/hooks/use-title";
import type { GuessPrompt } from "@/lib/exports/present/guess";
import { sendGuess } from "./actions";

/**
 * It is a modal because nothing else lies over an open survey, which keeps its answers underneath.
 * The question takes the focus, so that someone who was typing presses no button.
 */
export default function Guess({ code, guess }: { code: string; guess: GuessPrompt }): ReactNode {
  const { id, question, options, chosen } = guess;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const headingId = useId();
  const [putAway, setPutAway] = useState(false);
  useTitle(question);
  useEffect(() => {
    if (putAway) return;
    dialog.current?.showModal();
    heading.current?.focus();
  }, [putAway]);

  return (
    <>
      {putAway && (
        <Button
          tone="primary"
          size="large"
          className="fixed top-2 left-1/2 z-45 -translate-x-1/2"
          onClick={() => setPutAway(false)}
        >
          Back to the question
        </Button>
      )}
      <dialog
        ref={dialog}
        aria-labelledby={headingId}
        onClose={() => setPutAway(true)}
        className="panel m-auto max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] max-w-xl animate-rise flex-col gap-3 p-5 text-ink shadow-lifted backdrop:bg-[rgb(20_15_5/0.7)] open:flex"
      >
        <p className="eyebrow">What is your guess?</p>
        <h2 ref={heading} id={headingId} tabIndex={-1} className="mb-1 text-2xl outline-none">
          {question}
        </h2>
        {options.map((option, index) => (
          <button
            key={index}
            aria-pressed={chosen === index}
            onClick={() => void send(() => sendGuess(code, { id, option: index }))}
            className={clsx(
              "flex min-h-16 shrink-0 items-center gap-3 rounded-xl border-2 px-4 py-2 text-left text-lg font-medium transition",
              chosen === index ? "border-accent bg-accent text-on-accent" : "hover:border-accent",
            )}
          >
            <span aria-hidden className="font-display text-2xl font-semibold">
              {"ABCDEF"[index]}
            </span>
            <span className="flex-1">{option}</span>
            {chosen === index && <Check className="size-6" />}
          </button>
        ))}
        <div className="flex items-center gap-3">
          <p role="status" className="flex-1 text-sm text-soft">
            {chosen === null
              ? "The room sees only the totals."
              : "Your guess is in. You can change it until the answer is shown."}
          </p>
          <Button tone="quiet" className="min-h-11" onClick={() => dialog.current?.close()}>
            Hide
          </Button>
        </div>
      </dialog>
    </>
  );
}
