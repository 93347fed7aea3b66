import type { Case } from "@/lib/cases/case";
import type { Random } from "@/lib/engine/random";

/** `levels` has the number of options of each issue. */
export function randomCase(random: Random, roles: number, levels: number[], most: number): Case {
  const issues = levels.map((length, at) => ({
    id: `issue-${at}`,
    title: `Issue ${at}`,
    options: Array.from({ length }, (_, level) => `Option ${level}`),
  }));
  return {
    cornerOffice: "case",
    format: 1,
    title: "A made-up case",
    background: "",
    issues,
    roles: Array.from({ length: roles }, (_, at) => ({
      id: `role-${at}`,
      title: `Role ${at}`,
      brief: "",
      noDeal: Math.floor((levels.length * most) / 3),
      points: Object.fromEntries(
        issues.map(({ id, options }) => [id, options.map(() => random.int(0, most))]),
      ),
    })),
  };
}
