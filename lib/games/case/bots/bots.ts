// Bots play any case from their own brief and the offers that they have seen. Each opens high,
// concedes with each offer of its own, and never signs for less than no deal.

import { isEqual, mapValues, maxBy } from "es-toolkit";
import { worthOf } from "@/lib/cases/case";
import type { Bot, BotMove, Situation } from "@/lib/engine/bots/bot";
import type { Act } from "../acts";
import type { Content } from "../content";
import { questionsFor } from "../questions";
import { partiesTo, worthTo, type RoleIndex, type Terms } from "../terms";
import type { CaseGame } from "../types";
import { bestDeal, packageFor } from "./packages";
import { bestShare, splitFor } from "./splits";
import { demandOf, OFFERS_TO_CONCEDE, OFFERS_TO_GIVE_UP, STYLES, type Style } from "./styles";

type Seated = Situation<CaseGame> & { content: Content };

/** In seconds. They depend on nothing in a brief, so that a wait gives no points away. */
const WAITS = { prepare: [1, 3], sign: [2, 4], propose: [5, 9] } as const;

/** How long it leaves each role that should speak before it. */
const TURN_MS = 40_000;

export const bots = mapValues(STYLES, (style): Bot<CaseGame> => {
  return {
    plan: () => null,
    unasked: ({ content, ...rest }) => (content ? nextMove({ content, ...rest }, style) : null),
  };
});

function nextMove(situation: Seated, style: Style): BotMove<CaseGame> | null {
  const { view, content, seat, random } = situation;
  const { role, own } = content;
  if (view.phase === "over" || view.walkedAway.includes(role)) return null;
  const after = (wait: keyof typeof WAITS, act: Act, moreMs = 0): BotMove<CaseGame> => ({
    move: { type: "act", act },
    thinkMs: moreMs + random.int(WAITS[wait][0] * 1000, WAITS[wait][1] * 1000),
    patient: wait === "propose",
  });

  const best = content.issues
    ? worthOf(own, content.issues, bestDeal(content))
    : bestShare(content, view);
  const preparing = preparation(
    situation,
    demandOf(style, own.noDeal, best, OFFERS_TO_CONCEDE / 2),
  );
  if (preparing || view.phase === "preparing") return preparing && after("prepare", preparing);

  const made = view.offers.filter((offer) => offer.role === role).length;
  const isEnding = view.phase === "last-call" || made >= OFFERS_TO_GIVE_UP;
  const demand = isEnding ? own.noDeal : demandOf(style, own.noDeal, best, made);
  const worth = (terms: Terms): number => worthTo(content, role, own, terms);
  const open = view.offers.filter(
    ({ status, signed, terms }) =>
      status === "open" && !signed.includes(seat) && partiesTo(content, terms).includes(role),
  );
  const liked = maxBy(open, ({ terms }) => worth(terms));
  if (liked && worth(liked.terms) >= demand)
    return after("sign", { type: "sign", offer: liked.number });

  const present = content.roles.flatMap((_, each) => (view.walkedAway.includes(each) ? [] : each));
  const last = view.offers.at(-1);
  // It never bids against itself.
  if (last?.role === role) return null;
  const waitMs = TURN_MS * turnsUntil(role, last?.role, present);
  const others = present.filter((each) => each !== role);
  const terms = content.issues
    ? { deal: packageFor(situation, style, others, demand) }
    : splitFor(content, view, style.trades, demand);
  if (!terms || worth(terms) < own.noDeal || made >= OFFERS_TO_GIVE_UP)
    return view.own?.leaving.includes(seat)
      ? null
      : after("propose", { type: "walk-away" }, waitMs);
  const act = proposal(situation, terms);
  return act && after("propose", act, waitMs);
}

/** Roles speak in the case's order, and any may open. */
function turnsUntil(
  role: RoleIndex,
  lastSpeaker: RoleIndex | undefined,
  present: RoleIndex[],
): number {
  if (lastSpeaker === undefined) return 0;
  const order = [...present.filter((each) => each > lastSpeaker), ...present];
  return order.indexOf(role);
}

/** Null if it has signed these very terms already, and cannot simply say them again. */
function proposal({ view, content, seat }: Seated, terms: Terms): Act | null {
  const answered = view.offers.findLast(
    ({ role, status }) => role !== content.role && status === "open",
  );
  const same = view.offers.find((offer) => offer.status === "open" && isEqual(offer.terms, terms));
  if (same?.signed.includes(seat) && !(answered && same.seat === seat && same.signed.length === 1))
    return null;
  return { type: "propose", terms, ...(answered && { counters: answered.number }) };
}

/** Null once it is ready. It makes no guess at the others, since it has nothing to go on yet. */
function preparation({ view, content }: Seated, target: number): Act | null {
  if (!view.own?.plan) {
    const guesses = content.roles.map(() => null);
    const walkAway = content.own.noDeal;
    return { type: "prepare", target: Math.max(walkAway, Math.round(target)), walkAway, guesses };
  }
  const question = view.own.checks.findIndex(({ right }) => !right);
  return question < 0 ? null : { type: "check", question, option: rightOption(content, question) };
}

function rightOption(content: Content, question: number): number {
  const roles = content.roles.map((role) => ({ ...role, ...content.own }));
  return (
    questionsFor({ cornerOffice: "case", format: 1, ...content, roles }, content.role)[question]
      ?.right[0] ?? 0
  );
}
