import { quoted, who, whose, type Line, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Notice } from "../notice";
import { cardOf, type Terms, type Verdict } from "../promises";
import type { Cards } from "../scenario";

type Made = Extract<Notice, { type: "promised" }>;
type Judged = Extract<Notice, { type: "promise-judged" }>;

const WHY_UNTESTED: Record<Extract<Verdict, { outcome: "untested" }>["cause"], string> = {
  timeout: "time ran out",
  unable: "there was no chance to keep it",
  "game-over": "the game ended",
};

/** It follows "a promise". `to` is the seat that receives it. */
export function termsPhrase(terms: Terms, to: Seat, cards: Cards): Phrase {
  const card = cardOf(terms);
  const play = card ? cards[card].title : "next play";
  switch (terms.kind) {
    case "vote-up":
      return `to vote Up on ${whose(to)} ${play}`;
    case "leave-alone":
      return `to leave ${who(to)} alone for a round`;
    case "join":
      return `to join ${whose(to)} ${card ? play : `next ${cards.collaborate.title}`}`;
    case "vote-against":
      return `to vote against ${whose(terms.seat)} ${play}`;
    case "words":
      return quoted(terms.label);
  }
}

function spelledOut({ terms, to }: Made | Judged, cards: Cards): Phrase {
  return terms ? `: ${termsPhrase(terms, to, cards)}` : "";
}

export function madeLine(made: Made, cards: Cards): Line {
  const text = `${who(made.from)} made ${who(made.to)} a promise${spelledOut(made, cards)}.`;
  return { text, topic: "promise", alert: true };
}

export function isMadeLine({ text }: Line): boolean {
  return /^\{\d+\} made \{\d+\} a promise/.test(text);
}

export function judgedLine(judged: Judged, cards: Cards): Line {
  const { from, to, verdict, terms, secret } = judged;
  if (verdict.outcome === "untested") {
    const promise = `${whose(from)} promise to ${who(to)}${terms ? ` (${termsPhrase(terms, to, cards)})` : ""}`;
    return { text: `${promise} went untested: ${WHY_UNTESTED[verdict.cause]}.`, topic: "detail" };
  }
  const did = `${who(from)} ${verdict.outcome === "kept" ? "kept" : "broke"} a promise`;
  const said =
    verdict.cause === "receiver" ? `${who(to)} said that ${did}` : `${did} to ${who(to)}`;
  const aside = secret ? " The table is told when the game ends." : "";
  return { text: `${said}${spelledOut(judged, cards)}.${aside}`, topic: "promise", alert: true };
}
