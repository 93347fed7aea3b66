// What the instructor has chosen to present, as the session's row keeps it.

import { z } from "zod";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { PaintedSlide } from "../slides/painted";

export const rivalSchema = z.object({
  session: z.string().max(64),
  activity: z.int32().positive(),
});

const presentationSchema = z.object({
  /** Whose slides, by the activity's number. */
  activity: z.int(),
  /** The game that the slides compare this one with. */
  rival: rivalSchema.nullable().default(null),
  /** By a slide's id, where the instructor has ticked or unticked it. */
  picks: z.record(z.string(), z.boolean()),
  /** Null for the first that is ticked. */
  slide: z.string().nullable(),
  blank: z.boolean(),
  /** The session's latest activity when the show began, so that a launch ends it. Else null. */
  during: z.int().nullable(),
  /** Goes up to have the slides made again. */
  edition: z.int(),
  /** The id of the last command, so that one that is sent twice turns only one slide. */
  order: z.string().nullable(),
});

export type Presentation = z.infer<typeof presentationSchema>;

const storedPresentation = ({ row }: LiveSession): Presentation | undefined =>
  presentationSchema.safeParse(row.presenting).data;

/** The presentation that the projector is following, if it is showing slides. */
export function livePresentation(session: LiveSession): Presentation | null {
  const presentation = storedPresentation(session);
  return presentation && presentation.during === session.activity?.number ? presentation : null;
}

export function presentationFor(session: LiveSession, activity: number): Presentation {
  const presentation = storedPresentation(session);
  if (presentation?.activity === activity) return presentation;
  return {
    activity,
    rival: null,
    picks: {},
    slide: null,
    blank: false,
    during: null,
    edition: 0,
    order: null,
  };
}

export const isPicked = ({ picks }: Presentation, { id, inDeck }: PaintedSlide): boolean =>
  picks[id] ?? inDeck;

/**
 * The previous, current and next slides. A slide that is not ticked can still be opened by its
 * title.
 */
export function position(
  presentation: Presentation,
  slides: PaintedSlide[],
): Record<"previous" | "current" | "next", PaintedSlide | undefined> {
  const picked = (slide: PaintedSlide): boolean => isPicked(presentation, slide);
  const current = slides.find(({ id }) => id === presentation.slide) ?? slides.find(picked);
  const index = current ? slides.indexOf(current) : 0;
  return {
    previous: slides.slice(0, index).findLast(picked),
    current,
    next: slides.slice(index + 1).find(picked),
  };
}
