import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { gradebookFile } from "@/lib/courses/marks/gradebooks";
import { markingOf, markingSchema } from "@/lib/courses/marks/marking";
import { marksOf } from "@/lib/courses/marks/marks";

const DEFAULT = markingOf({ marking: null });
const closed = { outOf: 10, due: 0, closed: true, returned: false };
const session = (id, section, more = {}) => ({
  id,
  section,
  held: true,
  reflection: null,
  ...more,
});
const cell = (attended, more = {}) => ({
  attended,
  results: [],
  reflection: "none",
  mark: null,
  ...more,
});
const [came, away] = [cell(true), cell(false)];
const marked = (mark) => cell(true, { reflection: "sent", mark });

function markOf(sessions, cells, marking = DEFAULT, section = "A") {
  return marksOf({ sessions, rows: [{ student: { section }, cells }] }, marking)[0];
}

describe("a mark", () => {
  const sections = ["A", "B", "A", "B"].map((section, index) => session(`s${index}`, section));

  test.each([
    ["came to all", "A", [came, null, came, null], 100],
    ["missed one", "A", [away, null, came, null], 50],
    ["joined late", "A", [null, null, came, null], 100],
    ["made one up in the other section", "A", [away, came, came, null], 100],
    ["joined late, and made one up", "A", [null, null, away, came], 100],
    ["changed to the earlier section, and missed one", "A", [null, came, away, null], 50],
    ["came to both sections", "A", [came, came, came, came], 100],
    ["changed section, and missed one", "B", [away, null, null, came], 50],
    ["moved to a section that has not met", "C", [came, null, away, null], 50],
    ["has had no session", "A", [null, null, null, null], null],
  ])("for someone who %s", (_, section, cells, total) => {
    expect(markOf(sections, cells, DEFAULT, section).total).toBe(total);
  });

  test("counts no session that is still to come, or was left out", () => {
    const sessions = [session("a", null), session("b", null), session("c", null, { held: false })];
    expect(markOf(sessions, [came, away, away]).total).toBe(50);
    expect(markOf(sessions, [came, away, away], { ...DEFAULT, leftOut: ["b"] }).total).toBe(100);
  });

  test("is half taking part and half reflections, and a missing one is 0 once it is due", () => {
    const weeks = (last) => [closed, last].map((reflection) => session("s", "A", { reflection }));
    expect(markOf(weeks(closed), [marked(8), came])).toMatchObject({
      parts: { attendance: 100, reflection: 40 },
      total: 70,
    });
    expect(markOf(weeks({ ...closed, closed: false }), [marked(8), came]).total).toBe(90);
    expect(markOf(weeks(closed), [marked(8), marked(null)])).toMatchObject({
      total: 90,
      unmarked: 1,
    });
    expect(markOf(weeks({ ...closed, outOf: 3 }), [marked(0), marked(2)]).total).toBe(66.7);
  });

  test("counts winning only when the instructor says so", () => {
    const won = (beaten) => [cell(true, { results: [{ others: { beaten } }, { others: null }] })];
    const sessions = [session("a", "A")];
    expect(markOf(sessions, won(0)).total).toBe(markOf(sessions, won(1)).total);
    const marking = { ...DEFAULT, weights: { attendance: 3, reflection: 0, results: 1 } };
    expect(markOf(sessions, won(0.2), marking).total).toBe(80);
    const onlyResults = { ...DEFAULT, weights: { attendance: 0, reflection: 0, results: 1 } };
    expect(markOf(sessions, [away], onlyResults).total).toBe(0);
  });

  test("is not given to someone who has dropped the course", () => {
    const rows = [{ student: { dropped: true }, cells: [] }];
    expect(marksOf({ sessions: [], rows }, DEFAULT)).toEqual([]);
  });
});

describe("a gradebook's file", () => {
  const student = (name, email, identifiers) => ({ name, email, section: "Day", identifiers });
  const marks = [
    {
      student: student("Zoë Example", "zoe@example.edu", {
        ...{ name: "Example, Zoë", first: "Zoë", last: "Example" },
        ...{ canvasId: "41", studentNumber: "007", username: "zoe" },
      }),
      total: 87.5,
    },
    { student: student("=Walk-in", null, {}), total: 0 },
    { student: student("Bo Sample", "bo@example.edu", { username: "bo" }), total: null },
  ];
  const rowsFor = (id, some = marks) => parse(gradebookFile(id, "Games", some).body, { bom: true });

  test("for Canvas has its header, the points possible, and everyone", () => {
    expect(rowsFor("canvas")).toEqual([
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Games"],
      ["Points Possible", "", "", "", "", "100"],
      ["Example, Zoë", "41", "007", "zoe", "Day", "87.5"],
      ["'=Walk-in", "", "", "", "Day", "0"],
      ["Bo Sample", "", "", "bo", "Day", ""],
    ]);
    // Canvas cannot read a quoted first cell after a byte order mark.
    expect(gradebookFile("canvas", "Games", marks).body).toMatch(/^\uFEFFStudent,/);
  });

  test("for the others has no row without its key, and names who is left out", () => {
    expect(rowsFor("moodle")).toEqual([
      ["Email address", "Full name", "Games"],
      ["zoe@example.edu", "Zoë Example", "87.5"],
      ["bo@example.edu", "Bo Sample", ""],
    ]);
    expect(rowsFor("blackboard")).toEqual([
      ["Last Name", "First Name", "Username", "Student ID", "Games"],
      ["Example", "Zoë", "zoe", "007", "87.5"],
      ["Bo Sample", "", "bo", "", ""],
    ]);
    expect(gradebookFile("brightspace", "Games", marks).body).toBe(
      "Username,Games Points Grade,End-of-Line Indicator\r\nzoe,87.5,#\r\nbo,,#\r\n",
    );
    for (const id of ["moodle", "blackboard", "brightspace"])
      expect(gradebookFile(id, "Games", marks).missing).toEqual(["=Walk-in"]);
  });

  test("uses the identifier that most of the class has", () => {
    const numbered = [{ student: student("Cy", null, { studentNumber: "009" }), total: 1 }];
    expect(rowsFor("moodle", numbered)[0][0]).toBe("ID number");
    expect(rowsFor("brightspace", numbered)[0][0]).toBe("OrgDefinedId");
    expect(gradebookFile("blackboard", "Games", numbered).included).toBe(0);
  });

  test.each(["Final Score", "Games (12)", "ID", "username", "=1+1", "A, B", " "])(
    "cannot have a column named “%s”",
    (title) => expect(markingSchema.safeParse({ ...DEFAULT, title }).success).toBe(false),
  );

  test("can have a column named in any script", () => {
    for (const title of [DEFAULT.title, "Négociation 2", "谈判"])
      expect(markingSchema.parse({ ...DEFAULT, title }).title).toBe(title);
  });
});
