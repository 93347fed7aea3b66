// Turns a draft into a deck, and says what keeps it from being played or won.

import { sumBy } from "es-toolkit";
import type { Problems } from "@/lib/engine/optional/authoring";
import { TRACKS, type Effect, type Stake, type Track } from "../card";
import { ALL_CARDS, HAND_LIMIT, type Card } from "../deck";
import { SEATS } from "../options";
import { MOST_COPIES, type CardDefinition, type Scenario } from "../scenario";
import { standardDeck } from "../standard-deck";
import type { Draft } from "./draft";

/** In characters: what a card, and a seat on a phone, have room for. */
const LONGEST = { deck: 60, word: 12, name: 20, story: 80 };

/** Every hand can be full, and a card be drawn at each seat besides. */
const FEWEST_CARDS = SEATS.max * (HAND_LIMIT + 1);

export interface Checked {
  /** Null while there is any problem. */
  scenario: Scenario | null;
  /** The deck as far as it can be read, to draw its cards from. */
  preview: Scenario;
  /** One that belongs to no single card is under "cards". */
  problems: Problems;
}

export function checkDraft(draft: Draft): Checked {
  const problems: Problems = {};

  function text(field: string, typed: string, longest: number): string {
    const tidy = typed.normalize().replace(/\s+/g, " ").trim();
    const problem = problemOfText(tidy, longest);
    if (problem) problems[field] = problem;
    return tidy;
  }

  function card(id: Card): CardDefinition {
    const [standard, typed] = [standardDeck.cards[id], draft.cards[id]];
    const digits = typed.copies.normalize("NFKC").trim();
    const isCount = /^\d+$/.test(digits) && Number(digits) <= MOST_COPIES;
    if (!isCount) problems[`cards.${id}.copies`] = `Give a whole number from 0 to ${MOST_COPIES}.`;
    return {
      ...standard,
      title: text(`cards.${id}.title`, typed.title, LONGEST.name),
      story: text(`cards.${id}.story`, typed.story, LONGEST.story),
      copies: isCount ? Number(digits) : standard.copies,
      ...(standard.performance && {
        performance: text(`cards.${id}.performance`, typed.performance, LONGEST.story),
      }),
    };
  }

  const title = text("title", draft.title, LONGEST.deck);
  const words = {
    power: text("words.power", draft.words.power, LONGEST.word),
    status: text("words.status", draft.words.status, LONGEST.word),
  };
  const cards = Object.fromEntries(ALL_CARDS.map((id) => [id, card(id)])) as Scenario["cards"];
  const preview = { title, words, seats: standardDeck.seats, cards };
  for (const [field, problem] of problemsOfDeck(preview)) problems[field] ??= problem;
  return { scenario: Object.keys(problems).length === 0 ? preview : null, preview, problems };
}

function problemOfText(text: string, longest: number): string | null {
  const { length } = [...text];
  if (length === 0) return "Fill this in.";
  if (length > longest) return `There is room for ${longest} characters, and this has ${length}.`;
  // In a sentence, braces stand for a seat's name.
  if (/[{}]/.test(text)) return "Leave out the curly brackets.";
  if (/[\p{Cc}\p{Surrogate}]/u.test(text)) return "This has a character that is not text.";
  return null;
}

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function* problemsOfDeck({ words, cards }: Required<Scenario>): Generator<[string, string]> {
  if (isSame(words.power, words.status)) yield ["words.status", "The two words must differ."];
  for (const id of ALL_CARDS)
    if (ALL_CARDS.some((other) => other !== id && isSame(cards[other].title, cards[id].title)))
      yield [`cards.${id}.title`, "Another card has this name."];
  if (cards.collaborate.copies < SEATS.max)
    yield ["cards.collaborate.copies", `Each seat is dealt one, so give at least ${SEATS.max}.`];

  const all = Object.values(cards);
  const total = sumBy(all, ({ copies }) => copies);
  if (total < FEWEST_CARDS)
    yield [
      "cards",
      `The deck has ${total} cards, and would run out. It needs at least ${FEWEST_CARDS}.`,
    ];
  for (const track of TRACKS) {
    const sources = all.filter(({ effect }) => canGain(effect, track));
    if (sources.every(({ copies }) => copies === 0))
      yield [
        "cards",
        `Nobody could win, since no card in the deck gives ${words[track]}. Add copies of one that does, such as ${sources[0]?.title}.`,
      ];
  }
}

function canGain(effect: Effect, track: Track): boolean {
  const gives = (stakes: Stake[]): boolean =>
    stakes.some((stake) => stake.track === track && stake.amount > 0);
  switch (effect.type) {
    case "certain":
      return gives(effect.stakes);
    case "open-join":
    case "partner-join":
      return gives(effect.joined);
    case "counterable":
      return gives(effect.stands);
    case "hand-over":
    case "block":
      return false;
    default:
      return effect.track === track;
  }
}
