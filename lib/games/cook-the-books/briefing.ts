// What a seat is told in private: its job, its aim, and a note on where it stands.

import { who, type Phrase } from "@/lib/engine/phrase";
import { rivalOf, STRIKES_TO_BAR, type Play } from "./pieces";
import type { Dossier, View } from "./view";
import { CARD_TITLES, COMPANY_NAMES, JOB_TITLES } from "./wording";

export interface Briefing {
  title: string;
  aim: Phrase;
  note: Phrase;
}

export function briefingOf(view: View, own: Dossier): Briefing {
  const auditor = own.job === "auditor";
  const note = [latestMove(view, own), auditor ? auditorsStanding(view, own) : "Never play Audit."];
  return {
    title: `${JOB_TITLES[own.job]} at ${COMPANY_NAMES[own.company]}`,
    aim: auditor ? auditorsAim(view, own) : accountantsAim(view, own),
    note: note.join(" ").trim(),
  };
}

function auditorsAim({ setup }: View, { company, fellowAuditor }: Dossier): Phrase {
  const name = COMPANY_NAMES[company];
  return [
    `You win when ${setup.companies.length > 1 ? "either company" : name} is caught cooking twice.`,
    `You hold ${setup.roaming ? "both companies’" : `${name}’s`} cards${setup.auditorsMayCook ? "" : ", but may not cook"}.`,
    fellowAuditor === null
      ? "You are the only auditor."
      : `The other auditor is ${who(fellowAuditor)}.`,
  ].join(" ");
}

function accountantsAim({ setup }: View, { company, job }: Dossier): Phrase {
  const [name, rival] = [COMPANY_NAMES[company], COMPANY_NAMES[rivalOf(company)]];
  if (setup.companies.length === 1) {
    return `You win when ${name} has cooked its way to 3 points. The other player may be an auditor, or an accountant like you.`;
  }
  const aim = `You win when ${name} leads with 3 points or more, or ${rival} is caught twice.`;
  if (job === "hippie") return `${aim} Everyone knows that you are no auditor.`;
  if (setup.blindDeck)
    return `${aim} You play only ${name}’s cards. At least one of the others is an auditor.`;
  return `${aim} One of your colleagues is an auditor: find them, and bench them.`;
}

function latestMove(view: View, { sealedPlay, sealedVote, plays }: Dossier): Phrase {
  const named = ({ card, company }: Play): string =>
    CARD_TITLES[card] + (view.setup.roaming ? ` at ${COMPANY_NAMES[company]}` : "");
  if (sealedPlay) return `Your face-down card is ${named(sealedPlay)}.`;
  if (sealedVote !== null) return `Your sealed ballot names ${who(sealedVote)}.`;
  const latest = plays.at(-1);
  if (latest === undefined) return "";
  return `In round ${plays.length} you ${latest ? `played ${named(latest)}` : "were benched"}.`;
}

function auditorsStanding({ setup }: View, { company: own, strikes }: Dossier): string {
  const warnings = (setup.roaming ? setup.companies : [own]).flatMap((company) => {
    const name = COMPANY_NAMES[company];
    if (strikes[company] === 0) return [];
    return strikes[company] >= STRIKES_TO_BAR
      ? [`Two empty audits have barred you from auditing ${name}.`]
      : [`One more empty audit of ${name} will bar you.`];
  });
  return warnings.join(" ") || "Two empty audits in a row will bar you from auditing that company.";
}
