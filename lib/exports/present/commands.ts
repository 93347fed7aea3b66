// What the Present screen and the projector's clicker may ask for.

import { z } from "zod";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Room } from "@/lib/sessions/live-session";
import { commandIdSchema } from "@/lib/tables/requests";
import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import type { PaintedSlide } from "../slides/painted";
import type { Decks } from "./decks";
import { isPicked, livePlan, planFor, position, rivalSchema, type Plan } from "./presentation";

const slideId = z.string().max(100);
/** More than the largest game has. */
const MOST_SLIDES = 5000;

const orderSchema = z.discriminatedUnion("type", [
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
  order: orderSchema,
});

export type PresentOrder = z.infer<typeof orderSchema>;

/** These must work at once, even while slides are being made or cannot be. */
const NEED_NO_SLIDES: PresentOrder["type"][] = ["stop", "blank", "update", "compare"];

function changeFor(
  order: PresentOrder,
  plan: Plan,
  slides: PaintedSlide[],
  latest: number,
): Result<Partial<Plan>> {
  switch (order.type) {
    case "start":
      return slides.some((slide) => isPicked(plan, slide))
        ? accept({ during: latest, slide: null, blank: false })
        : refuse("Tick at least one slide first.");
    case "stop":
      return accept({ during: null, blank: false });
    case "next":
    case "previous":
      // As in any slide show, the first click on a blank screen only brings the slide back.
      if (plan.blank && plan.during === latest) return accept({ blank: false });
      return accept({ slide: position(plan, slides)[order.type]?.id ?? plan.slide });
    case "blank":
      return accept({ blank: plan.during === latest && !plan.blank });
    case "update":
      return accept({ edition: plan.edition + 1 });
    case "go":
      return slides.some(({ id }) => id === order.slide)
        ? accept({ slide: order.slide })
        : refuse("That slide is no longer in the debrief.");
    case "pick": {
      const known = slides.filter(({ id }) => order.slides.includes(id));
      const picks = Object.fromEntries(known.map(({ id }) => [id, order.picked]));
      // The room's slide stays up, whatever is ticked meanwhile.
      const slide = plan.during === latest ? position(plan, slides).current?.id : plan.slide;
      return accept({ picks: { ...plan.picks, ...picks }, slide: slide ?? null });
    }
    case "compare":
      return accept({ rival: order.rival, during: latest, slide: COMPARISON_SLIDE, blank: false });
  }
}

export async function present(
  decks: Decks,
  room: Room,
  { id, activity, order }: z.infer<typeof presentSchema>,
): Promise<Result> {
  if (activity > (room.activity?.number ?? 0)) return refuse("This session has no such game.");
  // Waited for outside the queue, where it would hold up someone's joining.
  const slides = NEED_NO_SLIDES.includes(order.type)
    ? []
    : await decks.slides(room, planFor(room, activity));
  if (!slides) return refuse("The slides could not be made. Click Update slides to try again.");

  return room.queue.run(async () => {
    const plan = planFor(room, activity);
    if (plan.order === id) return DONE;
    const shown = livePlan(room)?.activity ?? activity;
    if (shown !== activity && order.type !== "start" && order.type !== "compare") {
      return refuse(`The projector is showing game ${shown}’s slides. Stop those first.`);
    }
    const change = changeFor(order, plan, slides, room.activity?.number ?? 0);
    if (!change.ok) return change;
    await room.update({ presenting: { ...plan, ...change.value, order: id } });
    return DONE;
  });
}
