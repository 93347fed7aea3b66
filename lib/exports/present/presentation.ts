// Where a presentation has got to, as the session's row keeps it.

import { z } from "zod";
import type { LiveSession } from "@/lib/sessions/live-session";
import { slidePlans, type SlidePlan } from "@/lib/sessions/slide-plans";

export const rivalSchema = z.object({
  session: z.string().max(64),
  activity: z.int32().positive(),
});

/** The question as it was put to the room, which no later deck changes. */
const askedSchema = z.object({
  /** Students' answers are stored under it. */
  id: z.string(),
  slide: z.string(),
  finding: z.string(),
  question: z.string(),
  options: z.array(z.string()),
  /** How many chose each option. Null until the reveal. */
  tally: z.array(z.int()).nullable(),
});

const presentationSchema = z.object({
  /** Whose slides, by the activity's number. */
  activity: z.int(),
  /** The game that the slides compare this one with. */
  rival: rivalSchema.nullable().default(null),
  /** Release 0.1.0 stored the ticks here. The next command moves them to the game's plan. */
  picks: z.record(z.string(), z.boolean()).optional(),
  /** Null for the first that is ticked. */
  slide: z.string().nullable(),
  /** The seat that stands out on this slide. Null for the chart's own choice. */
  focus: z.int().nullable().default(null),
  asked: askedSchema.nullable().default(null),
  blank: z.boolean(),
  /** The session's latest activity when the show began, so that a launch ends it. Else null. */
  during: z.int().nullable(),
  /** Goes up to have the slides made again. */
  edition: z.int(),
  /** The id of the last command, so that one that is sent twice turns only one slide. */
  order: z.string().nullable(),
});

export type Asked = z.infer<typeof askedSchema>;
export type Presentation = z.infer<typeof presentationSchema>;

const storedPresentation = ({ row }: LiveSession): Presentation | undefined =>
  row.presenting ? presentationSchema.safeParse(row.presenting).data : undefined;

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
    slide: null,
    focus: null,
    asked: null,
    blank: false,
    during: null,
    edition: 0,
    order: null,
  };
}

/** `game` is the `planKey` of the presentation's game. */
export function planFor(session: LiveSession, game: string, { picks }: Presentation): SlidePlan {
  return slidePlans(session)[game] ?? { picks: picks ?? {}, order: [], own: [] };
}
