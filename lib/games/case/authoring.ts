import { sum } from "es-toolkit";
import { rounded, type Case } from "@/lib/cases/case";
import { DealSpace } from "@/lib/cases/deal-space";
import { checkDraft } from "@/lib/cases/draft/check";
import { draftOf, draftSchema, type Draft } from "@/lib/cases/draft/draft";
import { checkCase } from "@/lib/cases/schema";
import type { Authoring } from "@/lib/engine/optional/authoring";
import { playTrialGame } from "@/lib/engine/bots/trial";
import type { Game } from "@/lib/engine/game";
import { counted } from "@/lib/engine/phrase";

export interface TrialGame {
  isDeal: boolean;
  /** For each role, with or without a deal. */
  points: number[];
  /** What the deal's total could have gained at no cost to anyone. Null with no deal on issues. */
  left: number | null;
}

export const authoring: Authoring<Case, Draft> = {
  noun: "case",
  draftSchema,
  draftOf,
  scenarioOf: (draft) => checkDraft(draft).scenario,
  describe: ({ kind, teaches, teachingNote, roles, issues, minutes }) => ({
    facts: [
      counted(roles.length, "role"),
      kind === "issues" ? counted(issues.length, "issue") : "coalitions",
      ...(minutes ? [`${minutes} minutes`] : []),
    ],
    teaches,
    teachingNote,
  }),
  toFile: (scenario) => scenario,
  fromFile: checkCase,
  trial,
};

function trial(game: Game, scenario: Case): (number: number) => TrialGame {
  const table = { seats: scenario.roles.length, options: game.options.parse({}) };
  const space = scenario.issues && new DealSpace(scenario);
  const frontier = space?.frontier().map((deal) => space.pointsOf(deal));
  return (number) => {
    const outcome = game.outcome(playTrialGame(game, table, number).state);
    const isDeal = outcome?.ending === "deal";
    const points = outcome?.scores ?? [];
    return { isDeal, points, left: isDeal && frontier ? leftBehind(points, frontier) : null };
  };
}

const leftBehind = (own: number[], frontier: number[][]): number =>
  frontier
    .filter((other) => other.every((points, role) => points >= (own[role] ?? 0)))
    .reduce((most, other) => Math.max(most, rounded(sum(other) - sum(own))), 0);
