import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { HelpLink } from "@/app/help/help-link";
import { checkDraft } from "@/lib/cases/draft/check";
import { draftOf, type Draft } from "@/lib/cases/draft/draft";
import { counted } from "@/lib/engine/phrase";
import { BUILT_IN, listCases } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { CaseRow, type Listed } from "./case-row";
import { StartButtons } from "./start-buttons";

export const metadata: Metadata = { title: "Cases" };

function listed(id: string, draft: Draft, state: Listed["state"]): Listed {
  const { kind, title, teaches, teachingNote, roles, issues, minutes } = draft;
  const facts = [
    counted(roles.length, "role"),
    kind === "issues" ? counted(issues.length, "issue") : "coalitions",
    minutes && `${minutes} minutes`,
  ];
  return {
    ...{ id, state, teaches, teachingNote },
    title: title.trim() || "Untitled case",
    facts: facts.filter(Boolean).join(" · "),
  };
}

export default async function CasesPage(): Promise<ReactNode> {
  const own = (await listCases(runtime().db, await requireInstructor())).map(
    ({ id, draft, wasChecked }) =>
      listed(id, draft, checkDraft(draft).scenario ? "ready" : wasChecked ? "changed" : "draft"),
  );
  return (
    <>
      <header className="flex h-13 items-center justify-between px-2">
        <ButtonLink href="/sessions" tone="quiet">
          <ArrowLeft />
          Sessions
        </ButtonLink>
        <HelpLink page="own-cases" />
      </header>
      <main className="mx-auto flex w-full max-w-3xl flex-col gap-3 px-4 pt-4 pb-40">
        <h1 className="text-3xl">Cases</h1>
        <p className="text-soft">
          Role-plays with confidential briefs. These pages give the points away, so keep them off
          the projector.
        </p>
        <div className="mt-4 flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-xl">Your own</h2>
          <StartButtons />
        </div>
        {own.length === 0 ? (
          <p className="rounded-xl border border-dashed px-5 py-6 text-center text-soft">
            None yet. The quickest way to start is to copy a built-in case and change it.
          </p>
        ) : (
          <ul className="panel divide-y">
            {own.toReversed().map((each) => (
              <CaseRow key={each.id} {...each} />
            ))}
          </ul>
        )}
        <h2 className="mt-6 text-xl">Built in</h2>
        <ul className="panel divide-y">
          {[...BUILT_IN].map(([id, scenario]) => (
            <CaseRow key={id} {...listed(id, draftOf(scenario), "built-in")} />
          ))}
        </ul>
      </main>
    </>
  );
}
