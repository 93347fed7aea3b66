import { expect, test } from "vitest";
import { checkDraft } from "@/lib/cases/draft/check";
import { draftOf, removeRole } from "@/lib/cases/draft/draft";
import { readNumber, writeNumber } from "@/lib/cases/draft/numbers";
import { outlookOf } from "@/lib/cases/outlook";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { SMALL_CASE } from "./small-case";

test.each(Object.entries(BUILT_IN_CASES))("%s comes out of the editor as it went in", (_, each) => {
  expect(checkDraft(draftOf(each)).scenario).toEqual(each);
});

test.each([0, -1.234, 12.5, 0.001, 1e-7, 123.456, 80000])("%d reads back as written", (value) => {
  expect(readNumber(writeNumber(value))).toEqual({ ok: true, value });
});

test("each problem is at its field, in plain words", () => {
  const draft = draftOf(SMALL_CASE);
  draft.title = " ";
  draft.roles[1]!.noDeal = "80.000";
  draft.issues[0]!.options[1]!.points = ["ten", "1000000000"];
  draft.issues[1]!.step = "30";
  expect(checkDraft(draft)).toEqual({
    scenario: null,
    scored: null,
    problems: {
      title: "Fill this in.",
      "roles.1.noDeal": "This could be two numbers. Write 80000 or 80.",
      "points.0.1.0": "This is not a number.",
      "points.0.1.1": "This must be within 100,000,000 of 0.",
      "issues.1.step": "This must divide the range into whole steps.",
    },
  });
});

test("the numbers are analysed before the case has a title", () => {
  const { scenario, scored } = checkDraft({ ...draftOf(SMALL_CASE), title: "" });
  expect(scenario).toBeNull();
  // The six deals give 80:0, 60:40, 50:30, 30:70, 20:60 and 0:100, and each side needs 25.
  expect(outlookOf(scored!, 0)).toMatchObject({
    isPossible: true,
    facts: [/^3 of the 6 /, /holds 4 /, /Client 60 and Supplier 40/].map((each) =>
      expect.stringMatching(each),
    ),
    chart: {
      traces: [
        {
          points: [
            [0, 100],
            [30, 70],
            [60, 40],
            [80, 0],
          ],
        },
      ],
    },
  });
});

test("a price has a bargaining zone, and a coalition case says that it can be outbid", () => {
  expect(outlookOf(BUILT_IN_CASES.roaster, 0).chart).toMatchObject({
    zone: { left: 13_000, right: 21_000 },
  });
  expect(outlookOf(BUILT_IN_CASES.festivals, 0).facts[1]).toMatch(/^Every split can be outbid/);
});

test("removing a role leaves the others their own points", () => {
  const draft = draftOf(BUILT_IN_CASES.gasworks);
  removeRole(draft, 1);
  expect(checkDraft(draft).scenario!.roles).toEqual(BUILT_IN_CASES.gasworks.roles.toSpliced(1, 1));
});
