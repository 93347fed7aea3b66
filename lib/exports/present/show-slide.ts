// A slide as the room sees it now: with the question that was asked, the room's guess, or a focus.

import type { Finding } from "@/lib/engine/report/finding";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { StoredOwnSlide } from "@/lib/sessions/slide-plans";
import { ownSlide } from "../slides/own";
import { painted, repaint, type PaintedSlide } from "../slides/painted";
import { tallyOf, turnout } from "./guess";
import type { Asked, Presentation } from "./presentation";
import type { RunningSlide } from "./running-order";

export const pictureAddress = ({ row }: LiveSession, picture: string): string =>
  `/sessions/${row.id}/debrief/present/picture?picture=${encodeURIComponent(picture)}`;

function paintOwn(session: LiveSession, { picture, ...slide }: StoredOwnSlide): PaintedSlide {
  const linked = picture && { ...picture, href: pictureAddress(session, picture.id) };
  return painted(ownSlide({ ...slide, picture: linked }));
}

/** The figures are the latest, but the question and its options are those that the room was given. */
function asAsked(finding: Finding, { question, options }: Asked): Finding {
  const answer = options.findIndex(
    (each) => each === finding.guess.options[finding.guess.answer ?? -1],
  );
  return { ...finding, guess: { question, options, answer: answer < 0 ? null : answer } };
}

function paintNow(
  session: LiveSession,
  { asked, focus }: Presentation,
  slide: PaintedSlide,
): string {
  const { source } = slide;
  if (!source || source.kind === "chart" || !asked) return repaint(slide, { focus });
  const fixed = { ...slide, source: { ...source, finding: asAsked(source.finding, asked) } };
  if (source.kind === "guess")
    return repaint(fixed, { tally: turnout(session)?.of ? tallyOf(session, asked) : null });
  return source.finding.chart.id === asked.finding ? repaint(fixed, asked) : slide.svg;
}

/** Each screen asks at every change to the session, and a chart takes a while to lay out. */
const lastPainted = new WeakMap<PaintedSlide, { from: string; svg: string }>();

export function showSlide(
  session: LiveSession,
  presentation: Presentation,
  { own, painted: slide }: RunningSlide,
): PaintedSlide | null {
  if (!slide) return own ? paintOwn(session, own) : null;
  const from = JSON.stringify([presentation.asked, presentation.focus, turnout(session)]);
  let last = lastPainted.get(slide);
  if (last?.from !== from) {
    last = { from, svg: paintNow(session, presentation, slide) };
    lastPainted.set(slide, last);
  }
  return { ...slide, svg: last.svg };
}
