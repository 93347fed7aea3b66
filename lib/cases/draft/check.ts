// Turns a draft into a case, and says what is wrong with each field in the editor's own words.

import type { Problems } from "@/lib/engine/optional/authoring";
import { capitalised } from "@/lib/engine/phrase";
import type { Case } from "../case";
import { caseSchema } from "../schema";
import { issueName, roleName, rowsOf, type Draft } from "./draft";
import { readNumber } from "./numbers";

export interface Checked {
  /** Null while there is any problem. */
  scenario: Case | null;
  /** The numbers alone, which can be analysed before the words are written. */
  scored: Case | null;
  /** A cell of the grid is "points.ISSUE.ROW.ROLE". */
  problems: Problems;
}

/** The schema speaks of a file's fields, and these say the same of the editor's. */
const PLAINER: [field: RegExp, message: RegExp, words: string][] = [
  [/./, /^cannot be empty$/, "Fill this in."],
  [/\.to$/, /^must be above from$/, "This must be above the lowest."],
  [/options$/, /^must all be different$/, "Two options have the same name."],
  [/^issues$/, /^allow (.+)$/, "These issues allow $1. Use fewer options, or larger steps."],
  [/^coalitions.+roles$/, /^must have.*$/, "Tick at least two roles."],
  [/^coalitions.+roles$/, /^is the same.*$/, "An earlier coalition has the same roles."],
];

function plainly(field: string, message: string): string {
  const found = PLAINER.find(([where, what]) => where.test(field) && what.test(message));
  return found ? message.replace(found[1], found[2]) : `${capitalised(`this ${message}`)}.`;
}

/** Ids name roles and issues in the exported data, so they are made from the titles. */
function idsOf(items: { id: string; title: string }[], fallback: string): string[] {
  const taken = new Set(items.map(({ id }) => id));
  return items.map(({ id, title }) => {
    if (id) return id;
    const start = [...title.toLowerCase()].slice(0, 18).join("");
    const stem = start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? fallback;
    let made = stem;
    for (let count = 2; taken.has(made); count++) made = `${stem}-${count}`;
    taken.add(made);
    return made;
  });
}

/** A number that cannot be read is left out, and its problem is noted. */
function candidateOf(draft: Draft, problems: Problems): object {
  const number = (field: string, typed = ""): number | undefined => {
    const read = readNumber(typed);
    if (!read.ok) problems[field] = read.reason;
    return read.ok ? read.value : undefined;
  };
  const { title, background, teaches, teachingNote, credit, scoreUnit, minutes, needed } = draft;
  const hasIssues = draft.kind === "issues";
  const [roleIds, issueIds] = [idsOf(draft.roles, "role"), idsOf(draft.issues, "issue")];
  const pointsOf = (role: number): object =>
    Object.fromEntries(
      draft.issues.map((issue, at) => [
        issueIds[at],
        rowsOf(issue).map(({ points }, row) => number(`points.${at}.${row}.${role}`, points[role])),
      ]),
    );
  const issues = draft.issues.map(({ title, kind, options, range, step, unit }, at) => ({
    id: issueIds[at],
    title,
    ...(kind === "options"
      ? { options: options.map(({ text }) => text) }
      : {
          from: number(`issues.${at}.from`, range[0].text),
          to: number(`issues.${at}.to`, range[1].text),
          step: number(`issues.${at}.step`, step),
          unit: unit.trim(),
        }),
  }));
  const coalitions = draft.coalitions.map(({ members, value }, at) => ({
    roles: roleIds.filter((_, role) => members[role]),
    value: number(`coalitions.${at}.value`, value),
  }));
  const extras = Object.entries({ teaches, teachingNote, credit, scoreUnit });
  return {
    ...{ cornerOffice: "case", format: 1, title, background },
    ...(hasIssues ? { issues } : { coalitions }),
    roles: draft.roles.map(({ title, brief, noDeal, veto }, at) => ({
      ...{ id: roleIds[at], title, brief },
      noDeal: number(`roles.${at}.noDeal`, noDeal),
      ...(veto && { veto }),
      ...(hasIssues && { points: pointsOf(at) }),
    })),
    ...(needed !== null && { needed }),
    ...(minutes.trim() && { minutes: number("minutes", minutes) }),
    ...Object.fromEntries(extras.filter(([, text]) => text.trim())),
  };
}

function parsed(draft: Draft, problems: Problems): Case | null {
  const { data, error } = caseSchema.safeParse(candidateOf(draft, problems));
  const issueIds = idsOf(draft.issues, "issue");
  for (const { path, message } of error?.issues ?? []) {
    const [, role, part, issue, row] = path.map(String);
    const field =
      part === "points" ? `points.${issueIds.indexOf(issue ?? "")}.${row}.${role}` : path.join(".");
    problems[field] ??= plainly(field, message);
  }
  return data ?? null;
}

/** With stand-ins for missing names, and none of the prose. */
function numbersOf(draft: Draft): Draft {
  return {
    ...draft,
    ...{ title: "Draft", background: "", teaches: "", teachingNote: "", credit: "", minutes: "" },
    roles: draft.roles.map((role, at) => ({ ...role, title: roleName(draft, at), brief: "" })),
    issues: draft.issues.map((issue, at) => ({
      ...issue,
      title: issueName(draft, at),
      options: issue.options.map((row, level) => ({
        ...row,
        text: row.text.trim() || `Option ${level + 1}`,
      })),
    })),
  };
}

export function checkDraft(draft: Draft): Checked {
  const problems: Problems = {};
  const scenario = parsed(draft, problems);
  const scored = parsed(numbersOf(draft), problems);
  return { scenario: Object.keys(problems).length > 0 ? null : scenario, scored, problems };
}
