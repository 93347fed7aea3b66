// Adding, changing and removing an instructor's own slides.

import { imageSize } from "image-size";
import { z } from "zod";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Prisma } from "@/lib/db/generated/client";
import type { LiveSession } from "@/lib/sessions/live-session";
import { slidePlans, type SlidePlan } from "@/lib/sessions/slide-plans";
import { NO_SLIDES, type Decks } from "./decks";
import {
  LONGEST_SLIDE_TEXT,
  LONGEST_SLIDE_TITLE,
  MOST_OWN_SLIDES,
  MOST_SLIDE_LINES,
  STORED_PICTURE,
} from "./limits";
import { livePresentation, presentationFor } from "./presentation";
import { moved, position, runningOrder } from "./running-order";

const typed = (what: string, longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(longest, `A slide’s ${what} can have ${longest} characters at most.`)
    // Postgres stores neither of these in JSON.
    .refine(
      (text) => !/[\0\p{Cs}]/u.test(text),
      `The ${what} has a character that cannot be kept.`,
    );

export const ownSlideSchema = z.object({
  activity: z.int32().positive(),
  /** The browser chooses a new slide's, so that one that is sent twice is added once. */
  id: z.string().regex(/^own-[\w-]{1,40}$/),
  /** Null removes the slide. */
  content: z
    .object({
      title: typed("title", LONGEST_SLIDE_TITLE).min(1, "Give the slide a title."),
      text: typed("text", LONGEST_SLIDE_TEXT).refine(
        (text) => text.split(/\s*\n\s*/).length <= MOST_SLIDE_LINES,
        `A slide’s text can have ${MOST_SLIDE_LINES} lines at most.`,
      ),
      /** A new picture, or null for none. If it is left out, the slide keeps the one that it has. */
      jpeg: z.base64().max(STORED_PICTURE.base64, "That picture is too large.").nullish(),
    })
    .nullable(),
});

function measure(jpeg: string): Result<{ width: number; height: number }> {
  const unreadable = refuse("That picture could not be read. Choose it again.");
  try {
    const { type, width, height } = imageSize(Buffer.from(jpeg, "base64"));
    return type === "jpg" && width > 0 && height > 0 ? accept({ width, height }) : unreadable;
  } catch {
    return unreadable;
  }
}

export async function saveOwnSlide(
  decks: Decks,
  session: LiveSession,
  { activity, id, content }: z.infer<typeof ownSlideSchema>,
): Promise<Result> {
  if (activity > (session.activity?.number ?? 0)) return refuse("This session has no such game.");
  const size = content?.jpeg ? measure(content.jpeg) : null;
  if (size && !size.ok) return size;
  const deck = await decks.ready(session, presentationFor(session, activity));
  if (!deck) return NO_SLIDES;

  return session.change(async (writer) => {
    const plans = slidePlans(session);
    const presentation = presentationFor(session, activity);
    const running = runningOrder(session, presentation, deck);
    const { plan, slides } = running;
    const { previous, current, next } = position(presentation, slides);
    const before = plan.own.find((slide) => slide.id === id);
    const count = Object.values(plans).flatMap(({ own }) => own).length;
    if (content && !before && count >= MOST_OWN_SLIDES)
      return refuse(`A session can have ${MOST_OWN_SLIDES} slides of your own. Remove one first.`);

    const sessionId = session.row.id;
    const changed = async (db: Prisma.TransactionClient): Promise<SlidePlan> => {
      let picture = before?.picture ?? null;
      if (picture && (!content || content.jpeg !== undefined)) {
        await db.slidePicture.deleteMany({ where: { id: picture.id, sessionId } });
        picture = null;
      }
      if (!content) {
        const own = plan.own.filter((slide) => slide !== before);
        return { ...plan, own, order: plan.order.filter((each) => each !== id) };
      }
      if (content.jpeg && size) {
        const data = { sessionId, jpeg: content.jpeg };
        picture = {
          ...(await db.slidePicture.create({ data, select: { id: true } })),
          ...size.value,
        };
      }
      const slide = { id, title: content.title, text: content.text, picture };
      if (before) return { ...plan, own: plan.own.map((old) => (old === before ? slide : old)) };
      // A new slide comes after the one that is up, but never between a guess and its answer.
      const follower = slides
        .slice(current ? slides.indexOf(current) + 1 : 0)
        .find((each) => each.picked && !each.follows);
      return { ...moved(running, id, follower?.id ?? null), own: [...plan.own, slide] };
    };

    // A preview turns to what was just written. The room's slide changes only if it is removed.
    const isPreview = !livePresentation(session);
    const turned = content
      ? isPreview && { slide: id }
      : current?.id === id && { slide: (previous ?? next)?.id ?? null };
    await writer.commit(async (db) => {
      const slidePlans = { ...plans, [deck.game]: await changed(db) };
      const presenting = turned ? { ...presentation, ...turned, focus: null } : undefined;
      await db.session.update({ where: { id: sessionId }, data: { slidePlans, presenting } });
    });
    return DONE;
  });
}
