// Checks a case that comes from a file or from the editor. Each problem names its field.

import { isPlainObject } from "es-toolkit";
import { z } from "zod";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { dealCount, isRange, levelCount, rounded, type Case, type Issue } from "./case";
import { LARGEST_NUMBER, LONGEST, MOST_DEALS, MOST_ISSUES, MOST_OPTIONS, ROLES } from "./limits";

const count = (value: number): string => value.toLocaleString("en-GB");

const expecting = (what: string): { error: z.core.$ZodErrorMap } => ({
  error: ({ input }) => (input === undefined ? "is missing" : `must be ${what}`),
});

const text = (longest: number): z.ZodString =>
  z
    .string(expecting("text"))
    .max(longest, `can have ${count(longest)} characters at most`)
    // Postgres can store neither a NUL nor half of a surrogate pair.
    .refine((value) => !/[\0\p{Cs}]/u.test(value), "has a character that is not text");

const name = text(LONGEST.title).trim().min(1, "cannot be empty");

const id = text(LONGEST.id).regex(
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ .-]*$/u,
  "must start with a letter or a digit, and hold no signs but - _ and .",
);

const number = z
  .number(expecting("a number"))
  .refine(
    (value) => Math.abs(value) <= LARGEST_NUMBER,
    `must be within ${count(LARGEST_NUMBER)} of 0`,
  );

function list<Item extends z.ZodType>(item: Item, min: number, max: number): z.ZodArray<Item> {
  const size = `must have from ${min} to ${max} entries`;
  return z.array(item, expecting("a list")).min(min, size).max(max, size);
}

const issueSchema = z
  .object(
    {
      id,
      title: name,
      options: list(name, 2, MOST_OPTIONS).optional(),
      from: number.optional(),
      to: number.optional(),
      step: number.positive("must be above 0").optional(),
      unit: text(LONGEST.unit).optional(),
    },
    expecting("an issue, in braces"),
  )
  .transform(({ options, from, to, step, unit, ...named }, context): Issue => {
    const fail = (field: string, message: string): never => {
      context.addIssue({ code: "custom", path: [field], message });
      return z.NEVER;
    };
    if (options && (from ?? to ?? step) !== undefined)
      return fail("options", "cannot stand beside from, to and step");
    if (options && new Set(options).size < options.length)
      return fail("options", "must all be different");
    if (options) return { ...named, options };
    if ((from ?? to ?? step) === undefined)
      return fail("options", "is missing, and so are from, to and step");
    if (from === undefined) return fail("from", "is missing");
    if (to === undefined) return fail("to", "is missing");
    if (step === undefined) return fail("step", "is missing");
    if (to <= from) return fail("to", "must be above from");
    const steps = rounded((to - from) / step);
    if (steps < 1 || !Number.isInteger(steps))
      return fail("step", "must divide the range into whole steps");
    return { ...named, from, to, step, ...(unit ? { unit } : {}) };
  });

const roleSchema = z.object(
  {
    id,
    title: name,
    brief: text(LONGEST.text),
    noDeal: number,
    veto: z.boolean(expecting("true or false")).optional(),
    points: z
      .record(z.string(), list(number, 2, MOST_OPTIONS), expecting("points by issue, in braces"))
      .optional(),
  },
  expecting("a role, in braces"),
);

const coalitionSchema = z.object(
  { roles: list(id, 2, ROLES.max), value: number.positive("must be above 0") },
  expecting("a coalition, in braces"),
);

type Problem = [path: (string | number)[], message: string];

function repeats(field: string, keys: string[], last: string): Problem[] {
  return keys.flatMap((key, at): Problem[] =>
    keys.indexOf(key) < at ? [[[field, at, last], "is the same as an earlier one"]] : [],
  );
}

function* problemsOfIssues({ roles, needed = 1 }: Case, issues: Issue[]): Generator<Problem> {
  const ids = issues.map((issue) => issue.id);
  yield* repeats("issues", ids, "id");
  const deals = dealCount(issues);
  if (deals > MOST_DEALS)
    yield [
      ["issues"],
      `allow ${count(deals)} possible deals, and the most is ${count(MOST_DEALS)}`,
    ];
  if (needed > roles.length) yield [["needed"], `cannot be more than the ${roles.length} roles`];
  for (const [at, role] of roles.entries()) {
    const points = new Map(Object.entries(role.points ?? {}));
    for (const key of points.keys())
      if (!ids.includes(key)) yield [["roles", at, "points", key], "is not the id of an issue"];
    for (const issue of issues) {
      const path = ["roles", at, "points", issue.id];
      const [wanted, meaning] = isRange(issue)
        ? [2, "the points at from and at to"]
        : [levelCount(issue), "one for each option"];
      if (!points.has(issue.id)) yield [path, "is missing"];
      else if (points.get(issue.id)?.length !== wanted)
        yield [path, `must have ${wanted} numbers, ${meaning}`];
    }
  }
}

function* problemsOfCoalitions({ roles, coalitions = [] }: Case): Generator<Problem> {
  const memberships = coalitions.map((coalition) => coalition.roles.toSorted().join());
  yield* repeats("coalitions", memberships, "roles");
  for (const [at, coalition] of coalitions.entries()) {
    const path = ["coalitions", at, "roles"];
    const unknown = coalition.roles.find((member) => !roles.some((role) => role.id === member));
    if (unknown) yield [path, `names "${unknown}", which is not the id of a role`];
    if (new Set(coalition.roles).size < coalition.roles.length) yield [path, "names a role twice"];
  }
}

function* problemsOf(checked: Case): Generator<Problem> {
  const { roles, issues, coalitions } = checked;
  const ids = roles.map((role) => role.id);
  yield* repeats("roles", ids, "id");
  if (issues && coalitions) yield [["coalitions"], "cannot stand beside issues"];
  else if (issues) yield* problemsOfIssues(checked, issues);
  else if (coalitions) yield* problemsOfCoalitions(checked);
  else yield [["issues"], "is missing, and so is coalitions"];
}

export const caseSchema: z.ZodType<Case> = z
  .object(
    {
      cornerOffice: z.literal("case", 'must be "case", so this is not a case file'),
      format: z.literal(1, "must be 1; a higher number is from a newer Corner Office"),
      title: name,
      background: text(LONGEST.text),
      issues: list(issueSchema, 1, MOST_ISSUES).optional(),
      coalitions: list(coalitionSchema, 1, 2 ** ROLES.max).optional(),
      roles: list(roleSchema, ROLES.min, ROLES.max),
      needed: z.int(expecting("a whole number")).min(2, "must be at least 2").optional(),
      teaches: text(LONGEST.line).optional(),
      teachingNote: text(LONGEST.text).optional(),
      credit: text(LONGEST.line).optional(),
      minutes: z.int(expecting("a whole number")).positive("must be above 0").optional(),
      scoreUnit: text(LONGEST.unit).optional(),
    },
    expecting("one case, in braces"),
  )
  .superRefine(
    (checked, context) => {
      for (const [path, message] of problemsOf(checked))
        context.addIssue({ code: "custom", path, message });
    },
    // Fields are compared with each other only once each is right by itself.
    { when: ({ issues }) => issues.length === 0 },
  );

/** Unknown fields are passed over, but losing one of these two would change which deals pass. */
const MISSPELLINGS = [
  ["needed", /^ne+d+(e+d*|s)?$/i],
  ["veto", /^vet+o+(e?s)?$/i],
] as const;

function misspellingIn(value: unknown): string | null {
  const { roles } = Object(value) as { roles?: unknown };
  for (const holder of [value, ...(Array.isArray(roles) ? (roles as unknown[]) : [])])
    for (const key of Object.keys(isPlainObject(holder) ? holder : {})) {
      const meant = MISSPELLINGS.find(([field, pattern]) => key !== field && pattern.test(key));
      if (meant) return `"${key}" is not a field. Did you mean "${meant[0]}"?`;
    }
  return null;
}

/** The refusal is one line, such as "roles[1].points.fee is missing." */
export function checkCase(value: unknown): Result<Case> {
  const misspelling = misspellingIn(value);
  if (misspelling) return refuse(misspelling);
  const { data, error } = caseSchema.safeParse(value);
  if (data) return accept(data);
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  return refuse(`${z.core.toDotPath(path) || "The file"} ${message}.`);
}
