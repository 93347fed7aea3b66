// A deck with the instructor's plan applied: their own slides among the others, in their order.

import { union } from "es-toolkit";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { SlidePlan, StoredOwnSlide } from "@/lib/sessions/slide-plans";
import { arrange, isPicked } from "../slides/arrange";
import type { PaintedSlide } from "../slides/painted";
import type { MadeDeck } from "./decks";
import { planFor, type Presentation } from "./presentation";

export interface RunningSlide extends Pick<PaintedSlide, "id" | "section" | "title"> {
  picked: boolean;
  /** The id of the guess whose answer it is. It then goes wherever that slide goes. */
  follows: string | null;
  /** It has one of these two. An own slide is painted only when it is shown. */
  painted?: PaintedSlide;
  own?: StoredOwnSlide;
}

export interface RunningOrder {
  plan: SlidePlan;
  /** Every slide, ticked or not. */
  slides: RunningSlide[];
}

export const roleOf = (slide?: RunningSlide): string | undefined => slide?.painted?.source?.kind;

export function runningOrder(
  session: LiveSession,
  presentation: Presentation,
  deck: MadeDeck,
): RunningOrder {
  const plan = planFor(session, deck.game, presentation);
  const guess = deck.slides.find(
    (slide) => slide.source?.kind === "guess" && isPicked(plan.picks, slide),
  );
  const made = deck.slides.map((painted): RunningSlide => {
    const { id, section, title, source } = painted;
    const follows = guess && source?.kind === "answer" ? guess.id : null;
    return { id, section, title, picked: isPicked(plan.picks, painted), follows, painted };
  });
  const written = plan.own.map((own): RunningSlide => {
    const { id, title } = own;
    return {
      id,
      section: "Your slides",
      title,
      picked: plan.picks[id] ?? true,
      follows: null,
      own,
    };
  });
  return { plan, slides: arrange(made, written, plan.order) };
}

/**
 * The previous, current and next slides. A slide that is not ticked can still be opened by its
 * title.
 */
export function position(
  { slide }: Presentation,
  slides: RunningSlide[],
): Record<"previous" | "current" | "next", RunningSlide | undefined> {
  const current = slides.find(({ id }) => id === slide) ?? slides.find(({ picked }) => picked);
  const index = current ? slides.indexOf(current) : 0;
  return {
    previous: slides.slice(0, index).findLast(({ picked }) => picked),
    current,
    next: slides.slice(index + 1).find(({ picked }) => picked),
  };
}

/** With `before` null, the slide goes last. */
export function moved(
  { plan, slides }: RunningOrder,
  id: string,
  before: string | null,
): SlidePlan {
  const lesson = slides
    .filter((slide) => slide.picked && !slide.follows && slide.id !== id)
    .map((slide) => slide.id);
  const at = lesson.findIndex((each) => each === before);
  const order = lesson.toSpliced(at < 0 ? lesson.length : at, 0, id);
  // A finding that only another class had keeps its place, for the next class that has it.
  const known = union(plan.order, order).map((each) => ({ id: each }));
  return { ...plan, order: arrange(known, [], order).map((each) => each.id) };
}

/** Ticking a guess brings its answer back behind it. Unticking it leaves the answer as a finding. */
export function ticked({ plan, slides }: RunningOrder, id: string, picked: boolean): SlidePlan {
  const picks = { ...plan.picks, [id]: picked };
  const bringsAnswer = picked && roleOf(slides.find((slide) => slide.id === id)) === "guess";
  const answer = bringsAnswer && slides.find((slide) => roleOf(slide) === "answer");
  if (!answer) return { ...plan, picks };
  const order = plan.order.filter((each) => each !== answer.id);
  return { ...plan, picks: { ...picks, [answer.id]: true }, order };
}
