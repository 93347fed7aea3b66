import { expect, test } from "vitest";
import { peopleIn, studentsIn } from "@/lib/sessions/roster/people";
import { readText } from "@/lib/sessions/roster/read";
import { refusal } from "../support/refusal";
import { valueOf } from "../tables/test-class";

const read = (...lines: string[]) => studentsIn(valueOf(readText(lines.join("\n"))));
const split = { first: "Ada", last: "Fable" };

test.each([
  [
    "Canvas's gradebook",
    'Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Essay (7)\n    Points Possible,,,,,,10\n"Fable, Ada",11,00042,AFable,x9,NEG 2,7\n"Student, Test",99,,0f3a,,NEG 2,',
    "NEG 2",
    { name: "Fable, Ada", canvasId: "11", studentNumber: "00042", username: "AFable" },
  ],
  [
    "Canvas's gradebook without the registrar's columns",
    'Student,ID,Section\n"Fable, Ada",11.0,NEG 2',
    "NEG 2",
    { name: "Fable, Ada", canvasId: "11" },
  ],
  [
    "Canvas's groups",
    'name,canvas_user_id,user_id,login_id,sections,group_name\n"Fable, Ada",11,00042,afable,NEG 2,Red',
    "NEG 2",
    { name: "Fable, Ada", canvasId: "11", studentNumber: "00042", username: "afable" },
  ],
  [
    "Moodle",
    "First name,Last name,ID number,Institution,Department,Email address\nAda,Fable,00042,,,ada@example.edu",
    null,
    { ...split, studentNumber: "00042" },
  ],
  [
    "Moodle in German",
    "Vorname;Nachname;ID-Nummer;Anmeldename\nAda;Fable;00042;afable",
    null,
    { ...split, studentNumber: "00042", username: "afable" },
  ],
  [
    "Blackboard",
    "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tChild Course ID\nFable\tAda\tafable\t00042\t\tNEG-2",
    "NEG-2",
    { ...split, studentNumber: "00042", username: "afable" },
  ],
  [
    "Brightspace",
    "OrgDefinedId,Username,Last Name,First Name,Sections,End-of-Line Indicator\n#,#afable,Fable,Ada,02,#",
    "02",
    { ...split, username: "#afable" },
  ],
  [
    "a registrar, whose ID is not Canvas's",
    "ID,Name,Section No.\n00042,Ada Fable,2",
    "2",
    { name: "Ada Fable", studentNumber: "00042" },
  ],
  ["a form, whose ID counts answers", "ID,Name\n17,Ada Fable", null, { name: "Ada Fable" }],
])("a course keeps the section and identifiers from %s", (_, text, section, identifiers) => {
  const { people } = valueOf(read(text));
  expect(people).toMatchObject([{ name: "Ada Fable", section }]);
  expect(people[0]!.identifiers).toEqual(identifiers);
});

test("an identifier tells namesakes apart, and finds one person's second row", () => {
  const rows = [
    "Name,Student ID,E-mail,Section,Status",
    "Alex Kim,1,,A,Dropped",
    "Alex Kim,2,office@example.edu,A,Enrolled",
    "Alex Kim,1,,B,Enrolled",
    "Bo Yarn,3,office@example.edu,B,Enrolled",
  ];
  const found = valueOf(read(...rows)).people;
  expect(found.map(({ identifiers, section }) => [identifiers.studentNumber, section])).toEqual([
    ["1", "B"],
    ["2", "A"],
    ["3", "B"],
  ]);
});

test("identifiers that a spreadsheet rounded are refused, unless no course needs them", () => {
  const text = "Name,Student ID\nAda Fable,2.02401E+11\nBo Yarn,2.02401E+11";
  expect(read(text)).toEqual(refusal(/rounded Ada Fable’s identifier to 2.02401E\+11/));
  expect(valueOf(peopleIn(valueOf(readText(text)))).people).toHaveLength(2);
});
