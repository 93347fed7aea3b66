// What the Present screen and the projector's clicker may ask for.

import { z } from "zod";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { slidePlans, type SlidePlan } from "@/lib/sessions/slide-plans";
import { commandIdSchema } from "@/lib/tables/requests";
import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import { NO_SLIDES, type Decks } from "./decks";
import { tallyOf } from "./guess";
import { livePresentation, presentationFor, rivalSchema, type Presentation } from "./presentation";
import { moved, position, roleOf, runningOrder, ticked, type RunningOrder } from "./running-order";

const slideId = z.string().max(100);

/** These must work at once, even while slides are being made or cannot be. */
const showCommand = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["stop", "blank", "update"]) }),
  // The caller checks that whoever asks may open the rival's session.
  z.object({ type: z.literal("compare"), rival: rivalSchema }),
]);

const slideCommand = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["start", "next", "previous", "askAgain"]) }),
  z.object({ type: z.literal("go"), slide: slideId }),
  z.object({ type: z.literal("pick"), slide: slideId, picked: z.boolean() }),
  z.object({ type: z.literal("move"), slide: slideId, before: slideId.nullable() }),
  z.object({ type: z.literal("focus"), seat: z.int32().or(z.literal("next")).nullable() }),
]);

export const presentSchema = z.object({
  id: commandIdSchema,
  activity: z.int32().positive(),
  command: z.discriminatedUnion("type", [showCommand, slideCommand]),
});

type ShowCommand = z.infer<typeof showCommand>;
type SlideCommand = z.infer<typeof slideCommand>;
export type PresentCommand = ShowCommand | SlideCommand;

type Change = Partial<Presentation> & { plan?: SlidePlan };

const needsSlides = (command: PresentCommand): command is SlideCommand =>
  slideCommand.safeParse(command).success;

function showChange(command: ShowCommand, presentation: Presentation, latest: number): Change {
  switch (command.type) {
    case "stop":
      return { during: null, blank: false };
    case "blank":
      return { blank: presentation.during === latest && !presentation.blank };
    case "update":
      return { edition: presentation.edition + 1 };
    case "compare":
      return {
        rival: command.rival,
        during: latest,
        slide: COMPARISON_SLIDE,
        focus: null,
        blank: false,
      };
  }
}

function slideChange(
  command: SlideCommand,
  presentation: Presentation,
  running: RunningOrder,
  latest: number,
): Result<Change> {
  const { slides } = running;
  const around = position(presentation, slides);
  const isLive = presentation.during === latest;
  if ("slide" in command && !slides.some(({ id }) => id === command.slide))
    return refuse("That slide is no longer in the debrief.");
  const target = "slide" in command && slides.find(({ id }) => id === command.slide);
  if (target && target.follows && command.type !== "go")
    return refuse("The answer goes with its guess. Move or untick that.");
  // The room's slide stays up, whatever is ticked or moved meanwhile.
  const slide = isLive ? (around.current?.id ?? null) : presentation.slide;
  switch (command.type) {
    case "start": {
      const first = slides.find(({ picked }) => picked);
      return first
        ? accept({ during: latest, slide: first.id, focus: null, blank: false })
        : refuse("Tick at least one slide first.");
    }
    case "next":
    case "previous":
      // As in any slide show, the first click on a blank screen only brings the slide back.
      if (presentation.blank && isLive) return accept({ blank: false });
      return accept({ slide: around[command.type]?.id ?? slide });
    case "go":
      return accept({ slide: command.slide });
    case "askAgain":
      return accept({ asked: null });
    case "pick":
      return accept({ slide, plan: ticked(running, command.slide, command.picked) });
    case "move":
      return accept({ slide, plan: moved(running, command.slide, command.before) });
    case "focus": {
      const seats = around.current?.painted?.focus.map(({ seat }) => seat) ?? [];
      const following = seats[seats.findIndex((seat) => seat === presentation.focus) + 1];
      const chosen = seats.find((seat) => seat === command.seat);
      return accept({ focus: (command.seat === "next" ? following : chosen) ?? null });
    }
  }
}

/** A question is asked when its slide comes before the room, and closed when its answer does. */
function askedAfter(
  session: LiveSession,
  presentation: Presentation,
  { slides }: RunningOrder,
  commandId: string,
): Presentation["asked"] {
  const { asked } = presentation;
  const { current } = position(presentation, slides);
  if (!current || presentation.during !== session.activity?.number) return asked;
  if (asked && roleOf(current) === "answer")
    return { ...asked, tally: asked.tally ?? tallyOf(session, asked) };
  const source = current.painted?.source;
  if (source?.kind !== "guess") return asked;
  // Once the room has seen its guess, going back must not lose it. A click too many closes nothing.
  if (asked) return asked.tally?.some(Boolean) ? asked : { ...asked, tally: null };
  const { chart, guess } = source.finding;
  const { question, options } = guess;
  return { id: commandId, slide: current.id, finding: chart.id, question, options, tally: null };
}

export async function present(
  decks: Decks,
  session: LiveSession,
  { id, activity, command }: z.infer<typeof presentSchema>,
): Promise<Result> {
  if (activity > (session.activity?.number ?? 0)) return refuse("This session has no such game.");
  // Waited for outside the queue, where it would hold up someone's joining.
  const deck = needsSlides(command)
    ? await decks.ready(session, presentationFor(session, activity))
    : null;

  return session.change(async (writer) => {
    const before = presentationFor(session, activity);
    if (before.order === id) return DONE;
    const shown = livePresentation(session)?.activity ?? activity;
    if (shown !== activity && command.type !== "start" && command.type !== "compare") {
      return refuse(`The projector is showing game ${shown}’s slides. Stop those first.`);
    }
    // A rehearsal that nobody answered does not settle what the class will be asked.
    const startsOrStops = command.type === "start" || command.type === "stop";
    if (startsOrStops && before.asked && !tallyOf(session, before.asked).some(Boolean))
      before.asked = null;
    const latest = session.activity?.number ?? 0;
    if (!needsSlides(command)) {
      const change = showChange(command, before, latest);
      await writer.update({ presenting: { ...before, ...change, order: id } });
      return DONE;
    }

    if (!deck) return NO_SLIDES;
    const running = runningOrder(session, before, deck);
    const change = slideChange(command, before, running, latest);
    if (!change.ok) return change;
    const { plan = running.plan, ...changed } = change.value;
    const after = { ...before, ...changed, picks: undefined, order: id };
    if (after.slide !== before.slide) after.focus = null;
    await writer.update({
      presenting: { ...after, asked: askedAfter(session, after, running, id) },
      slidePlans: { ...slidePlans(session), [deck.game]: plan },
    });
    return DONE;
  });
}
