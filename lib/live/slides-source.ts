// All that is sent of a debrief's slides: to the projector, and to the instructor who presents them.

import type { FocusChoice } from "@/lib/charts/slides/items";
import type { Decks } from "@/lib/exports/present/decks";
import { turnout, type Turnout } from "@/lib/exports/present/guess";
import { livePresentation, presentationFor } from "@/lib/exports/present/presentation";
import { position, runningOrder, type RunningSlide } from "@/lib/exports/present/running-order";
import { pictureAddress, showSlide } from "@/lib/exports/present/show-slide";
import type { PaintedSlide } from "@/lib/exports/slides/painted";
import { joinAddressOf, type Network } from "@/lib/sessions/joining/join-address";
import { EVERYTHING, type LiveSession } from "@/lib/sessions/live-session";
import type { Source } from "./frames";
import { projectorSource, type ProjectorScreen } from "./projector-source";

export type Picture = Pick<PaintedSlide, "title" | "svg">;

export interface Show {
  activity: number;
  /** Null while the screen is blanked, or the slides are being made. */
  picture: Picture | null;
  blank: boolean;
  /** Whether the slide has players to follow. */
  canFocus: boolean;
}

/** While it shows slides the projector is sent nothing else, and so no name that they leave out. */
type Projected = { room: ProjectorScreen; show: null } | { room: null; show: Show };

/** `address` is the one at which students reach the app now. */
export type Projection = Projected & { address: string };

/** A slide of the instructor's own, for its editor. `picture` is an address. */
export type OwnSlideDraft = Record<"id" | "title" | "text", string> & { picture: string | null };

export interface ListedSlide extends Omit<RunningSlide, "painted" | "own"> {
  own: OwnSlideDraft | null;
}

export interface CurrentSlide extends Picture, Pick<PaintedSlide, "id" | "notes"> {
  seats: FocusChoice[];
  focus: number | null;
}

export interface PresenterScreen {
  /** The activity whose slides the projector shows, which may be another one. */
  onProjector: number | null;
  blank: boolean;
  state: "ready" | "making" | "failed";
  slides: ListedSlide[];
  current: CurrentSlide | null;
  /** The next slide's title. */
  next: string | null;
  isFirst: boolean;
  /** While students' devices are asking for their guess. */
  turnout: Turnout | null;
}

/** A clicker must feel immediate, and a frame here only compares two slides. */
const CLICK_MS = 40;

const pictureOf = ({ title, svg }: PaintedSlide): Picture => ({ title, svg });

function watchBoth(session: LiveSession, decks: Decks, onChange: () => void): () => void {
  const stops = [session.watch(EVERYTHING, onChange), decks.watch(session, onChange)];
  return () => stops.forEach((stop) => stop());
}

export function projectionSource(
  session: LiveSession,
  { decks, network }: { decks: Decks; network: () => Network },
): Source<Projection> {
  const ordinary = projectorSource(session);
  return {
    screen() {
      const address = joinAddressOf(session, network()).url;
      const presentation = livePresentation(session);
      if (!presentation) return { address, room: ordinary.screen(), show: null };
      const { activity, blank } = presentation;
      const { made } = decks.of(session, presentation);
      const slides = made && !blank ? runningOrder(session, presentation, made).slides : [];
      const { current } = position(presentation, slides);
      const shown = current && showSlide(session, presentation, current);
      const picture = shown ? pictureOf(shown) : null;
      const canFocus = Boolean(shown?.focus.length);
      return { address, room: null, show: { activity, picture, blank, canFocus } };
    },
    watch: (onChange) => watchBoth(session, decks, onChange),
    get gapMs() {
      return livePresentation(session) ? CLICK_MS : ordinary.gapMs;
    },
    tickMs: ordinary.tickMs,
  };
}

function listed(session: LiveSession, { painted, own, ...slide }: RunningSlide): ListedSlide {
  const picture = own?.picture ? pictureAddress(session, own.picture.id) : null;
  return { ...slide, own: own ? { ...own, picture } : null };
}

export function presenterSource(
  session: LiveSession,
  decks: Decks,
  activity: number,
): Source<PresenterScreen> {
  return {
    screen() {
      const presentation = presentationFor(session, activity);
      const { made, making, failed } = decks.of(session, presentation);
      const slides = made ? runningOrder(session, presentation, made).slides : [];
      const { previous, current, next } = position(presentation, slides);
      const shown = current && showSlide(session, presentation, current);
      const onProjector = livePresentation(session)?.activity ?? null;
      return {
        onProjector,
        blank: presentation.blank && onProjector === activity,
        state: making ? "making" : failed ? "failed" : "ready",
        slides: slides.map((slide) => listed(session, slide)),
        current: shown
          ? {
              ...pictureOf(shown),
              id: shown.id,
              notes: shown.notes,
              seats: shown.focus,
              focus: presentation.focus,
            }
          : null,
        next: next?.title ?? null,
        turnout: onProjector === activity ? turnout(session) : null,
        isFirst: !previous,
      };
    },
    watch: (onChange) => watchBoth(session, decks, onChange),
    gapMs: CLICK_MS * 2,
    tickMs: 5000,
  };
}
