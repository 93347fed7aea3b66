import type { Progress } from "@/lib/engine/game";
import { counted, literal, who, whoAll, type Line, type Phrase } from "@/lib/engine/phrase";
import { isPrivy, type Seat, type Viewer } from "@/lib/engine/seat";
import type { Event } from "./events";
import { hasSigned, seatsOf, sideOf, type Ending, type Offer, type State } from "./state";
import { numberText, partiesTo, termsText } from "./terms";
import type { View } from "./view";

export const ENDINGS: Record<Ending, string> = {
  deal: "A deal was made",
  "walked-away": "No deal: someone walked away",
  "out-of-time": "No deal: time ran out",
};

const detail = (text: Phrase): Line => ({ text, topic: "detail" });
const trade = (text: Phrase): Line => ({ text, topic: "trade" });
const milestone = (text: Phrase): Line => ({ text, topic: "milestone" });

export function notice(event: Event, state: State, viewer: Viewer): Line | null {
  switch (event.type) {
    case "roles-given": {
      const parts = state.scenario.roles.map(
        ({ title }, role) => `${whoAll(seatsOf(state, role))} as ${literal(title)}`,
      );
      return detail(`The roles were given out: ${parts.join("; ")}.`);
    }
    case "prepared": {
      const [target, limit] = [event.plan.target, event.plan.walkAway].map(numberText);
      return isPrivy(viewer, event.seat)
        ? detail(`${who(event.seat)} set a target of ${target} and a walk-away point of ${limit}.`)
        : null;
    }
    case "checked":
      return isPrivy(viewer, event.seat)
        ? detail(
            `${who(event.seat)} got question ${event.question + 1} ${event.right ? "right" : "wrong"}.`,
          )
        : null;
    case "ready":
      return detail(`${who(event.seat)} finished preparing.`);
    case "bargaining-began":
      return { ...milestone("The bargaining began."), alert: true };
    case "proposed": {
      const made = event.agreed
        ? "entered what was agreed aloud as"
        : event.counters === null
          ? "made"
          : `countered offer ${event.counters} with`;
      // The console may be mirrored to tables that are bargaining over the same case.
      const terms =
        viewer === "public" ? "" : ` (${literal(termsText(state.scenario, event.terms))})`;
      return trade(`${who(event.seat)} ${made} offer ${event.offer}${terms}.`);
    }
    case "signed":
      return trade(`${who(event.seat)} signed offer ${event.offer}.`);
    case "unsigned":
      return trade(`${who(event.seat)} took a signature off offer ${event.offer}.`);
    case "withdrawn":
      return trade(`${who(event.seat)} withdrew offer ${event.offer}.`);
    case "leaving": {
      const text = `${who(event.seat)} ${event.leaving ? "asked to walk away" : "chose to stay"}.`;
      return isPrivy(viewer, ...sideOf(state, event.seat))
        ? { text, topic: "play", alert: true }
        : null;
    }
    case "walked-away":
      return milestone(`${whoAll(seatsOf(state, event.role))} walked away.`);
    case "last-call":
      return { ...milestone("Last call: sign now, or there is no deal."), alert: true };
    case "ended":
      return milestone(
        event.offer === null
          ? `${ENDINGS[event.ending]}.`
          : `Offer ${event.offer} became the deal.`,
      );
    case "revealed":
      return milestone("Everyone’s points were revealed.");
  }
}

/** It names no terms, since it is projected while other tables bargain. */
export function caption(view: View): { stage: string; doing: Phrase } {
  const { phase, ending, offers, ready, roles } = view;
  if (ending) return { stage: "Finished", doing: ENDINGS[ending] };
  if (phase === "preparing")
    return { stage: "Preparing", doing: `${ready.length} of ${roles.length} ready` };
  const open = offers.filter(({ status }) => status === "open").length;
  return {
    stage: phase === "last-call" ? "Last call" : "Bargaining",
    doing: open === 0 ? "No offer on the table" : `${counted(open, "offer")} on the table`,
  };
}

/** Those who are not ready, or who have an offer before them that they have not signed. */
export function awaited({ outline, phase, roles, ready, offers, walkedAway }: View): Seat[] {
  const open = offers.filter(({ status }) => status === "open");
  return roles.flatMap((role, at) => {
    const seat = at + 1;
    const isAsked = ({ terms, signed }: Offer): boolean =>
      partiesTo(outline, terms).includes(role) && !signed.includes(seat);
    const owes = phase === "preparing" ? !ready.includes(seat) : open.some(isAsked);
    return owes && !walkedAway.includes(role) ? seat : [];
  });
}

/** By how near the best-supported offer is to having enough signatures. */
export function progress(view: View): Progress {
  const { outline, ending, offers, phase } = view;
  if (ending) return { share: 1, text: ending === "deal" ? "Deal" : "No deal" };
  if (phase === "preparing") return { share: 0, text: "No offers" };
  const support = offers
    .filter(({ status }) => status === "open")
    .map((offer) => {
      const parties = partiesTo(outline, offer.terms);
      const needed = "deal" in offer.terms ? (outline.needed ?? parties.length) : parties.length;
      return parties.filter((role) => hasSigned(view, offer, role)).length / needed;
    });
  return {
    share: Math.min(0.9, Math.max(0.1, ...support)),
    text: offers.length === 0 ? "No offers" : counted(offers.length, "offer"),
  };
}
