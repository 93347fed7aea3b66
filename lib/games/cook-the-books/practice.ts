// The learner is an accountant, who cooks, is caught, and learns what the bench is for.

import type { Situation } from "@/lib/engine/bots/bot";
import { who, whoAll } from "@/lib/engine/phrase";
import { advise, type Advice, type Practice } from "@/lib/engine/optional/practice";
import type { Prompt } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import { POINTS_TO_WIN, type Card } from "./pieces";
import type { Choice, CookTheBooks } from "./types";
import type { Dossier, View } from "./view";
import { COMPANY_NAMES, verdictPhrase } from "./wording";

type Tip = Advice<CookTheBooks>;

export const practice: Practice<CookTheBooks> = {
  options: { companies: "random" },
  bots: ["bold", "follower", "careful", "follower", "follower"],
  seed: 1,
  rounds: 4,
  coach,
};

function coach({ view, prompts: [prompt] }: Situation<CookTheBooks>): Tip {
  const [own] = view.dossiers;
  if (view.outcome || !own) {
    return {
      text: "The ledgers now show every job, card and ballot. With people you talk before each vote, and you may be the auditor yourself.",
    };
  }
  if (!prompt) return { text: meanwhile(view, own) };
  if (prompt.kind === "briefing") {
    return advise(
      prompt,
      { type: "ready" },
      "Two companies race to 3 points, and each hides an auditor. Open your file to learn your job, then press “I know my job”.",
    );
  }
  return prompt.kind === "acting" ? playing(view, own, prompt) : voting(view, own, prompt);
}

function meanwhile({ phase, benched }: View, { seat }: Dossier): string {
  if (phase === "briefing") return "The others are reading their files.";
  if (phase === "voting")
    return "Ballots are sealed, then shown by name. Whoever has the most plays no card next round.";
  return benched.includes(seat)
    ? "You were benched, so you play no card this round. You still get to vote."
    : "When all are in, the books open. You will see each company’s cards, but not who played which.";
}

/** One of them is the company's auditor. */
function colleaguesOf({ seats }: View, own: Dossier): Seat[] {
  return seats
    .filter(({ seat, company }) => company === own.company && seat !== own.seat)
    .map(({ seat }) => seat);
}

/** Whoever was on the bench during an audit cannot have made it. */
function suspectsOf(view: View, own: Dossier): Seat[] {
  const audited = view.rounds.filter(({ books }) => books[own.company].cards.audit > 0);
  return colleaguesOf(view, own).filter(
    (seat) => !audited.some(({ benched }) => benched.includes(seat)),
  );
}

function playing(view: View, own: Dossier, prompt: Prompt<Choice>): Tip {
  const { company } = own;
  const name = COMPANY_NAMES[company];
  const play = (card: Card, text: string): Tip =>
    advise(prompt, { type: "play", card, company }, text);
  const benched = suspectsOf(view, own).filter((seat) => view.benched.includes(seat));
  if (benched.length > 0) {
    const { points } = view.scores[company];
    if (points > 0) {
      return play(
        "cook",
        `${name} has ${points} of the ${POINTS_TO_WIN} points that win, and ${whoAll(benched)} cannot audit from the bench. Cook the Books again.`,
      );
    }
    return play(
      "cook",
      `With ${whoAll(benched)} on the bench, ${name}’s auditor may be out of the way. This is the moment to Cook the Books.`,
    );
  }
  if (view.scores[company].catches > 0) {
    return play(
      "play-fair",
      `${name}’s auditor is at work, and a second catch would lose you the game. Pick Play Fair: two audits in a row that find nothing bar an auditor for good.`,
    );
  }
  return play(
    "cook",
    `You are an accountant at ${name}. Pick Cook the Books and play it face down: it earns a point, unless your auditor audits this round.`,
  );
}

function voting(view: View, own: Dossier, prompt: Prompt<Choice>): Tip {
  const { books: both, benched } = view.rounds.at(-1) ?? {};
  const books = both?.[own.company];
  const news = books ? `${verdictPhrase(own.company, books)}. ` : "";
  const [target = own.seat, other] = suspectsOf(view, own);
  if (books?.verdict === "cooked" && benched?.includes(target)) {
    const text = `${news}Nobody audited with ${who(target)} on the bench, so vote to keep them there.`;
    return advise(prompt, { type: "vote", target }, text);
  }
  const why = other
    ? `Your auditor is ${who(target)} or ${who(other)}, and cannot audit from the bench: pick ${who(target)}, and seal your ballot.`
    : `Your other colleague was benched during an audit, so the auditor is ${who(target)}. Vote to bench them.`;
  return advise(prompt, { type: "vote", target }, news + why);
}
