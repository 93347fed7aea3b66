import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { AskBar } from "@/app/_table/ask-bar";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { Tabs } from "@/app/_ui/controls/tabs";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { PhraseText } from "@/app/_ui/table/seats";
import { whoAll } from "@/lib/engine/phrase";
import { Brief } from "./brief";
import { PlanForm } from "./plan-form";
import { Questions } from "./questions";
import { useCase } from "./use-case";

export function Preparation(): ReactNode {
  const { view, seat } = useCase();
  const [tab, setTab] = useState<"brief" | "plan">("brief");
  const isReady = view.ready.includes(seat);
  const awaited = view.roles.map((_, at) => at + 1).filter((each) => !view.ready.includes(each));
  return (
    <>
      <PhoneMiddle>
        <div data-needed className="hidden phone:block">
          <Tabs
            label="Preparation"
            current={tab}
            onPick={setTab}
            tabs={[
              { key: "brief", label: "Brief" },
              { key: "plan", label: "Plan and questions" },
            ]}
          />
        </div>
        <div className="grid min-h-0 flex-1 gap-2 @3xl:grid-cols-[3fr_2fr]">
          <section
            aria-label="Your brief"
            tabIndex={0}
            className={clsx(
              "panel overflow-y-auto p-4 phone:p-3",
              tab !== "brief" && "phone:hidden",
            )}
          >
            <Brief />
          </section>
          <section
            aria-label="Prepare"
            className={clsx(
              "panel flex flex-col gap-5 overflow-y-auto p-4 phone:p-3",
              tab !== "plan" && "phone:hidden",
            )}
          >
            {/* A plan that was typed before a reload is known only to the browser. */}
            {useInBrowser() && <PlanForm />}
            <Questions />
          </section>
        </div>
      </PhoneMiddle>{" "}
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
