import type { ReactNode } from "react";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { howItPasses } from "@/lib/games/case/terms";
import { Brief } from "./brief";
import { PlanForm } from "./plan-form";
import { Questions } from "./questions";
import { useCase } from "./use-case";

export default function Homework(): ReactNode {
  const { content } = useCase();
  return (
    <div className="grid items-start gap-3 md:grid-cols-[3fr_2fr]">
      <div className="panel min-w-0 p-4">
        <Brief />
        <p className="mt-2 text-sm">{howItPasses(content)}</p>
      </div>
      <div className="panel flex min-w-0 flex-col gap-5 p-4">
        {/* A plan that was typed before a reload is known only to the browser. */}
        {useInBrowser() && <PlanForm />}
        <Questions />
      </div>
    </div>
  );
}
