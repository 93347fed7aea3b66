// What the Present screen and the projector's clicker may ask for.

import { z } from "zod";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { commandIdSchema } from "@/lib/tables/requests";
import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import type { PaintedSlide } from "../slides/painted";
import type { Decks } from "./decks";
import {
  isPicked,
  livePresentation,
  presentationFor,
  position,
  rivalSchema,
  type Presentation,
} from "./presentation";

const slideId = z.string().max(100);
/** More than the largest game has. */
const MOST_SLIDES = 5000;

const commandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["start", "stop", "next", "previous", "blank", "update"]) }),
  z.object({ type: z.literal("go"), slide: slideId }),
  z.object({
    type: z.literal("pick"),
    slides: z.array(slideId).max(MOST_SLIDES),
    picked: z.boolean(),
  }),
  // The caller checks that whoever asks may open the rival's session.
  z.object({ type: z.literal("compare"), rival: rivalSchema }),
]);

export const presentSchema = z.object({
  id: commandIdSchema,
  activity: z.int32().positive(),
  command: commandSchema,
});

export type PresentCommand = z.infer<typeof commandSchema>;

/** These must work at once, even while slides are being made or cannot be. */
const NEED_NO_SLIDES: PresentCommand["type"][] = ["stop", "blank", "update", "compare"];

function changeFor(
  command: PresentCommand,
  presentation: Presentation,
  slides: PaintedSlide[],
  latest: number,
): Result<Partial<Presentation>> {
  switch (command.type) {
    case "start":
      return slides.some((slide) => isPicked(presentation, slide))
        ? accept({ during: latest, slide: null, blank: false })
        : refuse("Tick at least one slide first.");
    case "stop":
      return accept({ during: null, blank: false });
    case "next":
    case "previous":
      // As in any slide show, the first click on a blank screen only brings the slide back.
      if (presentation.blank && presentation.during === latest) return accept({ blank: false });
      return accept({
        slide: position(presentation, slides)[command.type]?.id ?? presentation.slide,
      });
    case "blank":
      return accept({ blank: presentation.during === latest && !presentation.blank });
    case "update":
      return accept({ edition: presentation.edition + 1 });
    case "go":
      return slides.some(({ id }) => id === command.slide)
        ? accept({ slide: command.slide })
        : refuse("That slide is no longer in the debrief.");
    case "pick": {
      const known = slides.filter(({ id }) => command.slides.includes(id));
      const picks = Object.fromEntries(known.map(({ id }) => [id, command.picked]));
      // The room's slide stays up, whatever is ticked meanwhile.
      const slide =
        presentation.during === latest
          ? position(presentation, slides).current?.id
          : presentation.slide;
      return accept({ picks: { ...presentation.picks, ...picks }, slide: slide ?? null });
    }
    case "compare":
      return accept({
        rival: command.rival,
        during: latest,
        slide: COMPARISON_SLIDE,
        blank: false,
      });
  }
}

export async function present(
  decks: Decks,
  session: LiveSession,
  { id, activity, command }: z.infer<typeof presentSchema>,
): Promise<Result> {
  if (activity > (session.activity?.number ?? 0)) return refuse("This session has no such game.");
  // Waited for outside the queue, where it would hold up someone's joining.
  const slides = NEED_NO_SLIDES.includes(command.type)
    ? []
    : await decks.slides(session, presentationFor(session, activity));
  if (!slides) return refuse("The slides could not be made. Click Update slides to try again.");

  return session.change(async (writer) => {
    const presentation = presentationFor(session, activity);
    if (presentation.order === id) return DONE;
    const shown = livePresentation(session)?.activity ?? activity;
    if (shown !== activity && command.type !== "start" && command.type !== "compare") {
      return refuse(`The projector is showing game ${shown}’s slides. Stop those first.`);
    }
    const change = changeFor(command, presentation, slides, session.activity?.number ?? 0);
    if (!change.ok) return change;
    await writer.update({ presenting: { ...presentation, ...change.value, order: id } });
    return DONE;
  });
}
