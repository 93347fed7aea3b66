// What only the speaker sees of a slide. A browser imports this.

import type { TeachingNotes } from "@/lib/engine/report/finding";

export interface SlideNotes extends Partial<TeachingNotes> {
  /** What else is worth having to hand, a paragraph each. */
  more?: string[];
}

export function noteParagraphs({
  ask,
  answers = [],
  point,
  caution,
  more = [],
}: SlideNotes): string[] {
  return [
    ask && `Ask: ${ask}`,
    ...answers.map((answer) => `You may hear: ${answer}`),
    point && `The point: ${point}`,
    caution && `Caution: ${caution}`,
    ...more,
  ].filter((paragraph): paragraph is string => !!paragraph);
}
