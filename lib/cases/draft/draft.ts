// A case as the editor holds it. Anything may be missing, and numbers are kept as they were typed.
// Drafts are stored, so this shape must go on accepting what a release has saved.

import { z } from "zod";
import { isRange, type Case } from "../case";
import { MOST_ISSUES, MOST_OPTIONS, ROLES } from "../limits";
import { writeNumber } from "./numbers";

const text = z.string();

/** An option, or one end of a range. It has one entry in `points` for each role. */
const rowSchema = z.object({ text, points: z.array(text).max(ROLES.max) });

/** An `id` is kept from a file until its title is changed. While empty, it is made from the title. */
const named = { id: text, title: text };

export const draftSchema = z.object({
  kind: z.enum(["issues", "coalitions"]),
  title: text,
  background: text,
  teaches: text,
  teachingNote: text,
  credit: text,
  minutes: text,
  scoreUnit: text,
  /** Null for all of the roles. */
  needed: z.int().nullable(),
  roles: z
    .array(z.object({ ...named, brief: text, noDeal: text, veto: z.boolean() }))
    .max(ROLES.max),
  issues: z
    .array(
      z.object({
        ...named,
        // Both lists are kept, so that trying the other kind loses nothing.
        kind: z.enum(["options", "range"]),
        options: z.array(rowSchema).max(MOST_OPTIONS),
        range: z.tuple([rowSchema, rowSchema]),
        step: text,
        unit: text,
      }),
    )
    .max(MOST_ISSUES),
  coalitions: z
    .array(z.object({ members: z.array(z.boolean()).max(ROLES.max), value: text }))
    .max(2 ** ROLES.max),
});

export type Draft = z.infer<typeof draftSchema>;
export type DraftIssue = Draft["issues"][number];
export type DraftRole = Draft["roles"][number];
export type Row = z.infer<typeof rowSchema>;

export const rowsOf = (issue: DraftIssue): Row[] => issue[issue.kind];

export const roleName = ({ roles }: Draft, at: number): string =>
  roles[at]?.title.trim() || `Role ${at + 1}`;

export const issueName = ({ issues }: Draft, at: number): string =>
  issues[at]?.title.trim() || `Issue ${at + 1}`;

export const blankRow = (roles: unknown[], text = ""): Row => ({
  text,
  points: roles.map(() => ""),
});

const blankRole = (): DraftRole => ({
  id: "",
  title: "",
  brief: "",
  noDeal: "0",
  veto: false,
});

export const blankIssue = (roles: unknown[]): DraftIssue => ({
  id: "",
  title: "",
  kind: "options",
  options: [blankRow(roles), blankRow(roles)],
  range: [blankRow(roles), blankRow(roles)],
  step: "1",
  unit: "",
});

export function blankDraft(kind: Draft["kind"]): Draft {
  const roles = Array.from({ length: kind === "issues" ? 2 : 3 }, blankRole);
  const leftOut = kind === "issues" ? [] : [2, 1, 0, null];
  return {
    ...draftOf({ cornerOffice: "case", format: 1, title: "", background: "", roles: [] }),
    kind,
    roles,
    issues: kind === "issues" ? [blankIssue(roles)] : [],
    coalitions: leftOut.map((out) => ({ members: roles.map((_, at) => at !== out), value: "" })),
  };
}

export function draftOf(scenario: Case): Draft {
  const { title, background, roles, issues = [], coalitions, minutes } = scenario;
  const { teaches = "", teachingNote = "", credit = "", scoreUnit = "", needed = null } = scenario;
  return {
    kind: coalitions ? "coalitions" : "issues",
    ...{ title, background, teaches, teachingNote, credit, scoreUnit, needed },
    minutes: String(minutes ?? ""),
    roles: roles.map(({ id, title, brief, noDeal, veto = false }) => ({
      ...{ id, title, brief, veto },
      noDeal: writeNumber(noDeal),
    })),
    issues: issues.map((issue): DraftIssue => {
      const row = (text: string, level: number): Row => ({
        text,
        points: roles.map(({ points }) => writeNumber(points?.[issue.id]?.[level] ?? 0)),
      });
      const blank = { ...blankIssue(roles), id: issue.id, title: issue.title };
      if (!isRange(issue)) return { ...blank, options: issue.options.map(row) };
      return {
        ...blank,
        kind: "range",
        range: [row(writeNumber(issue.from), 0), row(writeNumber(issue.to), 1)],
        step: writeNumber(issue.step),
        unit: issue.unit ?? "",
      };
    }),
    coalitions: (coalitions ?? []).map(({ roles: ids, value }) => ({
      members: roles.map(({ id }) => ids.includes(id)),
      value: writeNumber(value),
    })),
  };
}

const everyRow = ({ issues }: Draft): Row[] =>
  issues.flatMap(({ options, range }) => [...options, ...range]);

export function addRole(draft: Draft): void {
  draft.roles.push(blankRole());
  for (const { points } of everyRow(draft)) points.push("");
  for (const { members } of draft.coalitions) members.push(false);
}

export function removeRole(draft: Draft, at: number): void {
  draft.roles.splice(at, 1);
  for (const { points } of everyRow(draft)) points.splice(at, 1);
  for (const { members } of draft.coalitions) members.splice(at, 1);
  if ((draft.needed ?? 0) >= draft.roles.length) draft.needed = null;
}
