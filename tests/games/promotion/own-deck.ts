// An edited deck that shares no word with the standard one.

import { checkDraft } from "@/lib/games/promotion/authoring/check";
import { draftOf, type Draft } from "@/lib/games/promotion/authoring/draft";
import { ALL_CARDS, type Card } from "@/lib/games/promotion/deck";
import { standardDeck } from "@/lib/games/promotion/standard-deck";

const NAMES =
  `Page,Night Shift,Incident Form,Introduction,Paperwork,Second Opinion,Breakthrough,Consult,
Grant Race,Call Matron,Appraisal,Tea Room,Bedside Wit,Conference,Retreat,Théâtre Slot,White Coat,
Private Clinic,Grand Rounds,Extra Cover`.split(/,\n?/);

export function hospitalDraft(copies: Partial<Record<Card, number | string>> = {}): Draft {
  const draft = draftOf(standardDeck);
  for (const [at, id] of ALL_CARDS.entries()) {
    const card = draft.cards[id];
    card.title = NAMES[at]!;
    card.copies = String(copies[id] ?? card.copies);
  }
  return { ...draft, title: "Hospital edition", words: { power: "Clout", status: "Esteem" } };
}

export const HOSPITAL = checkDraft(hospitalDraft({ blame: 7, offsite: 0 })).scenario!;
