import type { ReactNode } from "react";
import { AskBar } from "@/app/_table/ask-bar";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { PhraseText } from "@/app/_ui/table/seats";
import { whoAll } from "@/lib/engine/phrase";
import { Brief } from "./brief";
import { PlanForm } from "./plan-form";
import { Questions } from "./questions";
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
