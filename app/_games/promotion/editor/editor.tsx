import type { ReactNode } from "react";
import { useEditing } from "@/app/_editor/editing";
import { EditorFrame, FormColumn, SideColumn } from "@/app/_editor/frame";
import { Field, ListProblem, Section } from "@/app/_editor/parts";
import { Trial } from "@/app/_editor/trial";
import { TryPanel } from "@/app/_editor/try-panel";
import type { Length } from "@/lib/engine/optional/slot";
import { checkDraft } from "@/lib/games/promotion/authoring/check";
import type { Draft } from "@/lib/games/promotion/authoring/draft";
import { ALL_CARDS, fullDeck } from "@/lib/games/promotion/deck";
import { cardsOf } from "@/lib/games/promotion/scenario";
import type { Own } from "@/lib/scenarios/own";
import { CardsContext } from "../words";
import { CardFields } from "./card-fields";
import { TrialResult } from "./trial-result";

export default function DeckEditor(own: Own): ReactNode {
  return (
    <EditorFrame own={own} noun="deck" helpPage="own-decks" check={checkDraft}>
      {({ scenario, preview }) => (
        <CardsContext value={cardsOf(preview)}>
          <FormColumn>
            <Words />
            <Section
              title={`The ${fullDeck(cardsOf(preview)).length} cards`}
              lead="Each card keeps its rule. To leave one out, give it 0 copies."
            >
              <ListProblem field="cards" />
              <ul className="divide-y">
                {ALL_CARDS.map((card) => (
                  <CardFields key={card} card={card} />
                ))}
              </ul>
            </Section>
          </FormColumn>
          <SideColumn>
            <TryPanel>
              {scenario && (
                // Only the copies change how a deck plays, so a result outlasts a change of words.
                <Trial<Length> key={fullDeck(cardsOf(scenario)).join()}>
                  {(games) => <TrialResult scenario={scenario} games={games} />}
                </Trial>
              )}
            </TryPanel>
          </SideColumn>
        </CardsContext>
      )}
    </EditorFrame>
  );
}

function Words(): ReactNode {
  const { title, words } = useEditing<Draft>().draft;
  return (
    <Section title="The deck" lead="These words reach the table, the debrief and the slides.">
      <Field label="Title" placeholder="Hospital edition" path="title" value={title} />
      <div className="grid gap-3 sm:grid-cols-2">
        <Field
          label="Your word for Power"
          hint="Control of what others value, such as Authority."
          path="words.power"
          value={words.power}
        />
        <Field
          label="Your word for Status"
          hint="The respect of others, such as Standing."
          path="words.status"
          value={words.status}
        />
      </div>
    </Section>
  );
}
