// All that is sent of a debrief's slides: to the projector, and to the instructor who presents them.

import { pick } from "es-toolkit";
import type { Decks } from "@/lib/exports/present/decks";
import {
  isPicked,
  livePresentation,
  presentationFor,
  position,
} from "@/lib/exports/present/presentation";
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
}

/** While it shows slides the projector is sent nothing else, and so no name that they leave out. */
type Projected = { room: ProjectorScreen; show: null } | { room: null; show: Show };

/** `address` is the one at which students reach the app now. */
export type Projection = Projected & { address: string };

export interface ListedSlide extends Pick<PaintedSlide, "id" | "section" | "title" | "inDeck"> {
  picked: boolean;
}

export interface PresenterScreen {
  /** The activity whose slides the projector shows, which may be another one. */
  onProjector: number | null;
  blank: boolean;
  state: "ready" | "making" | "failed";
  slides: ListedSlide[];
  current: (Picture & Pick<PaintedSlide, "id" | "notes">) | null;
  next: Picture | null;
  isFirst: boolean;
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
      const { current } = position(presentation, decks.of(session, presentation).slides ?? []);
      const picture = current && !blank ? pictureOf(current) : null;
      return { address, room: null, show: { activity, picture, blank } };
    },
    watch: (onChange) => watchBoth(session, decks, onChange),
    get gapMs() {
      return livePresentation(session) ? CLICK_MS : ordinary.gapMs;
    },
    tickMs: ordinary.tickMs,
  };
}

export function presenterSource(
  session: LiveSession,
  decks: Decks,
  activity: number,
): Source<PresenterScreen> {
  return {
    screen() {
      const presentation = presentationFor(session, activity);
      const { slides, making, failed } = decks.of(session, presentation);
      const { previous, current, next } = position(presentation, slides ?? []);
      const onProjector = livePresentation(session)?.activity ?? null;
      return {
        onProjector,
        blank: presentation.blank && onProjector === activity,
        state: making ? "making" : failed ? "failed" : "ready",
        slides: (slides ?? []).map((slide) => ({
          ...pick(slide, ["id", "section", "title", "inDeck"]),
          picked: isPicked(presentation, slide),
        })),
        current: current ? { ...pictureOf(current), id: current.id, notes: current.notes } : null,
        next: next ? pictureOf(next) : null,
        isFirst: !previous,
      };
    },
    watch: (onChange) => watchBoth(session, decks, onChange),
    gapMs: CLICK_MS * 2,
    tickMs: 5000,
  };
}
