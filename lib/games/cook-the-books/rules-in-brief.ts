// The game in brief, as it is played at one table. None of it is secret.

import type { Job } from "./pieces";
import type { Setup } from "./setup";

interface Lesson {
  title: string;
  text: string;
}

export function roundLessons({ votes }: Setup): Lesson[] {
  const play = {
    title: "Play a card",
    text: "Everyone plays one face down: Play Fair, Cook the Books or, for auditors only, Audit. Nobody sees who played which.",
  };
  const open = {
    title: "The books open",
    text: "A company that cooked gains 1 point. If it was also audited, it gains nothing and is caught.",
  };
  const bench = {
    title: "Vote to bench",
    text: "Talk, then vote. Whoever gets the most votes plays no card next round. Bench an auditor, and they cannot catch you.",
  };
  return votes ? [play, open, bench] : [play, open];
}

export function jobLessons(setup: Setup): (Lesson & { job: Job })[] {
  const rivals = setup.companies.length > 1;
  const accountant = {
    job: "accountant",
    title: "Accountant",
    text: rivals
      ? "Cook, and get away with it. You win when your company leads with 3 points or more, or its rival is caught twice."
      : "Cook, and get away with it. You win when Albion has 3 points.",
  } as const;
  const auditor = {
    job: "auditor",
    title: "Auditor",
    text: `${auditorsDealt(setup)} You win when ${rivals ? "either company" : "Albion"} is caught twice. Find nothing twice in a row, and you are barred.`,
  } as const;
  const hippie = {
    job: "hippie",
    title: "Hippie",
    text: "An accountant who plays and wins like any other. The flower by their name tells everyone that they are no auditor.",
  } as const;
  return setup.hippies ? [accountant, auditor, hippie] : [accountant, auditor];
}

function auditorsDealt({ companies, blindDeck }: Setup): string {
  if (!blindDeck) return "One hides in each company.";
  return companies.length > 1
    ? "One or two of you are auditors."
    : "One of you may be an auditor, or neither.";
}
