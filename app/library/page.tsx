import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { HelpLink } from "@/app/help/help-link";
import { SCENARIOS, findRuleset } from "@/lib/games/registry";
import { authoringOf, listOwn, type Own } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { ScenarioRow, type Listed } from "./scenario-row";
import { StartButtons } from "./start-buttons";

export const metadata: Metadata = { title: "Library" };

function listed(
  { id, game, draft }: Pick<Own, "id" | "game" | "draft">,
  state: Listed["state"],
): Listed {
  const authoring = authoringOf(game);
  const { noun } = authoring;
  const { facts, ...notes } = authoring.describe(draft);
  const title = draft.title.trim() || `Untitled ${noun}`;
  return { id, state, noun, title, facts: facts.join(" · "), ...notes };
}

const BUILT_IN = SCENARIOS.flatMap(({ id, scenario, game: { about } }) => {
  const draft = findRuleset(about.id)?.authoring?.draftOf(scenario);
  return draft ? listed({ id, game: about.id, draft }, "built-in") : [];
});

function stateOf({ game, draft, wasChecked }: Own): Listed["state"] {
  if (authoringOf(game).scenarioOf(draft)) return "ready";
  return wasChecked ? "changed" : "draft";
}

export default async function LibraryPage(): Promise<ReactNode> {
  const own = await listOwn(runtime().db, await requireInstructor());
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
        <h1 className="text-3xl">Library</h1>
        <p className="text-soft">
          Negotiation cases, and decks for Promotion. A case’s pages give its points away, so keep
          them off the projector.
        </p>
        <div className="mt-4 flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-xl">Your own</h2>
          <StartButtons />
        </div>
        {own.length === 0 ? (
          <p className="rounded-xl border border-dashed px-5 py-6 text-center text-soft">
            None yet. The quickest way to start is to copy a built-in one and change it.
          </p>
        ) : (
          <ul className="panel divide-y">
            {own.toReversed().map((each) => (
              <ScenarioRow key={each.id} {...listed(each, stateOf(each))} />
            ))}
          </ul>
        )}
        <h2 className="mt-6 text-xl">Built in</h2>
        <ul className="panel divide-y">
          {BUILT_IN.map((each) => (
            <ScenarioRow key={each.id} {...each} />
          ))}
        </ul>
      </main>
    </>
  );
}
