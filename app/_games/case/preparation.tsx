import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { AskBar } from "@/app/_table/ask-bar";
import { Button } from "@/app/_ui/controls/button";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { PhraseText } from "@/app/_ui/table/seats";
import { whoAll } from "@/lib/engine/phrase";
import { Brief } from "./brief";
import { PlanForm } from "./plan-form";
import { useCase } from "./use-case";

export function Preparation(): ReactNode {
  const { view, seat } = useCase();
  const isReady = view.ready.includes(seat);
  const awaited = view.roles.map((_, at) => at + 1).filter((each) => !view.ready.includes(each));
  return (
    <>
      <div className="grid min-h-0 flex-1 gap-2 @3xl:grid-cols-[3fr_2fr]">
        <section aria-label="Your brief" tabIndex={0} className="panel overflow-y-auto p-4">
          <Brief />
        </section>
        <section aria-label="Prepare" className="panel flex flex-col gap-5 overflow-y-auto p-4">
          {/* A plan that was typed before a reload is known only to the browser. */}
          {useInBrowser() && <PlanForm />}
          <Questions />
        </section>
      </div>
      <AskBar
        alert={isReady ? null : { id: "prepare", title: "Prepare" }}
        timer="preparation"
        text={
          isReady ? (
            <PhraseText phrase={`You are ready. Waiting for ${whoAll(awaited)}.`} />
          ) : (
            "Read your brief, make a plan, and answer the questions."
          )
        }
      />
    </>
  );
}

function Questions(): ReactNode {
  const { content, view, act, busy } = useCase();
  return content.questions.map(({ text, options, hint }, question) => {
    const { tried = [], right = false } = view.own?.checks[question] ?? {};
    return (
      <fieldset key={text} disabled={busy} className="min-w-0 text-sm">
        <legend className="mb-1.5 font-medium wrap-anywhere">{text}</legend>
        <div className="flex flex-wrap gap-1.5">
          {options.map((label, option) => {
            const isAnswer = right && tried.at(-1) === option;
            return (
              <Button
                key={label}
                tone={isAnswer ? "good" : "plain"}
                className="max-w-full whitespace-normal! pointer-coarse:min-h-11"
                disabled={!isAnswer && (right || tried.includes(option))}
                onClick={() => right || void act({ type: "check", question, option })}
              >
                {isAnswer && <Check />}
                {label}
              </Button>
            );
          })}
        </div>
        <p role="status" className="mt-1 text-soft">
          {right ? "That’s right." : tried.length > 0 && `Not quite. ${hint}`}
        </p>
      </fieldset>
    );
  });
}
