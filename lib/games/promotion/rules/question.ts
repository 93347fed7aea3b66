import type { Seat } from "@/lib/engine/seat";
import type { Choice, QuestionKind } from "../moves";
import type { Question, State } from "../state";
import type { Step } from "../types";

/** The rule for one kind of question. */
export interface QuestionRule {
  choices(state: State, seat: Seat): Choice[];
  /** What follows once the question has closed. A seat that timed out has no answer. */
  settle(step: Step, question: Question): void;
}

export function ask(step: Step, kind: QuestionKind, seats: Seat[]): void {
  step.emit({ type: "question-asked", kind, seats });
}

/** The answers of one type, each with the seat that gave it, in seat order. */
export function answersOf<Type extends Choice["type"]>(
  question: Question,
  type: Type,
): (Extract<Choice, { type: Type }> & { by: Seat })[] {
  return question.answers
    .filter(({ choice }) => choice.type === type)
    .sort((a, b) => a.seat - b.seat)
    .map(({ seat, choice }) => ({ ...(choice as Extract<Choice, { type: Type }>), by: seat }));
}

/**
 * In a window nobody may learn who has answered, or whether anyone had a card to answer with:
 * all are asked whatever they hold, and it stays open for a moment even when all have passed.
 */
export function isWindow(kind: QuestionKind): boolean {
  return kind === "challenge" || kind === "join";
}
