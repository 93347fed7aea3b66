import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { importSchema } from "@/lib/sessions/roster/import";
import { MOST_BYTES } from "@/lib/sessions/roster/limits";
import { peopleIn } from "@/lib/sessions/roster/people";
import { readText } from "@/lib/sessions/roster/read";
import { capped } from "../../support/capped";
import { runCli } from "../../support/cli";
import { valueOf } from "../../tables/test-class";

const NAMES = ["Żaneta Przykład", "Thảo Mẫu", "Niall O'Madeup", "Пётр Образцов", "Eva de Proef"];

const classWith = (...columns: ("email" | "group")[]) =>
  NAMES.map((name, index) => ({
    name,
    email: columns.includes("email") ? `p${index}@example.org` : null,
    group: columns.includes("group") ? (index % 2 ? "Blue" : "Red") : null,
  }));

const LISTS = {
  "canvas-gradebook.csv": classWith("email"),
  "canvas-groups.csv": classWith("group"),
  "moodle-french.csv": classWith("email", "group"),
  "blackboard.xls": classWith(),
  "brightspace.csv": classWith("email"),
  "classroom.csv": classWith("email"),
  "recipients.txt": classWith("email"),
  "names.txt": classWith(),
  "excel-spanish.csv": [
    { name: "Begoña Ejemplo Pérez", email: "p0@example.org", group: "1" },
    { name: "Raúl Ficción", email: "p1@example.org", group: "2" },
  ],
};

const pathOf = (list: string) => `${import.meta.dirname}/lists/${list}`;

const reader = capped<typeof import("./reader")>("tests/sessions/roster/reader.ts");
const read = (file: Uint8Array | string) => reader("peopleOf", file);

const EVERYONE = classWith("email", "group");
const ROWS = [
  ["Name", "E-mail", "Team"],
  ...EVERYONE.map(({ name, email, group }) => [name, email!, group!]),
];
const TITLE = [
  ["Negotiation, autumn term", "", ""],
  ["", "", ""],
];
const workbook = await writeXlsxFile([...TITLE, ...ROWS]).toBuffer();

function workbookWith(change: (sheet: string) => string, part = "xl/worksheets/sheet1.xml") {
  const parts = unzipSync(workbook);
  const changed = strToU8(change(strFromU8(parts[part] ?? new Uint8Array())));
  return zipSync({ ...parts, [part]: changed }, { level: 1 });
}

const withRows = (rows: string) => (sheet: string) =>
  sheet.replace("</sheetData>", `${rows}</sheetData>`);

describe("a class list", () => {
  it.each(Object.entries(LISTS))("is read from %s", async (list, people) => {
    expect(await read(readFileSync(pathOf(list)))).toEqual(people);
  });

  it("is read from a workbook with a title", async () => {
    expect(await read(workbook)).toEqual(EVERYONE);
  });

  it("is read from a workbook with Office's older theme, or with formatting far down", async () => {
    const theme = '<a:theme><a:fillToRect l="50000" t="50000" r="50000" b="50000"/></a:theme>';
    expect(await read(workbookWith(() => theme, "xl/theme/theme1.xml"))).toEqual(EVERYONE);
    const formatted = withRows('<row r="1048576"><c r="A1048576" s="0"/></row>');
    expect(await read(workbookWith(formatted))).toEqual(EVERYONE);
  });

  it("is the same however it was saved", async () => {
    const saving = fc.record({
      separator: fc.constantFrom(",", ";", "\t"),
      encoding: fc.constantFrom("utf-8", "utf-16"),
      newline: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
      cell: fc.constantFrom<(text: string) => string>(
        (text) => text,
        (text) => `"${text}"`,
        (text) => ` ${text.replace(" ", "\u00a0 ")} `,
        (text) => text.normalize("NFD"),
      ),
      shouted: fc.boolean(),
      titled: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(saving, async ({ separator, encoding, newline, cell, shouted, titled }) => {
        const [header, ...body] = ROWS;
        const headings = header!.map((heading) => (shouted ? heading.toUpperCase() : heading));
        const rows = [...(titled ? TITLE : []), headings, ...body];
        const text = rows.map((row) => row.map(cell).join(separator)).join(newline);
        expect(await read(iconv.encode(text, encoding))).toEqual(EVERYONE);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("makes one person of one address, and two of namesakes", async () => {
    expect(
      await read("Name,Email\nAlex Sample,a@x.org\nAlex Sample,b@x.org\nA. Sample,A@X.org"),
    ).toEqual([
      { name: "Alex Sample", email: "a@x.org", group: null },
      { name: "Alex Sample", email: "b@x.org", group: null },
    ]);
  });

  it("can be read under unknown headings, once the instructor says which column is which", () => {
    const sheet = valueOf(readText("Etunimi;Sukunimi\nAino;Esimerkki\nEero;Malli"));
    expect(peopleIn(sheet)).toMatchObject({
      reason: expect.stringContaining("no column of names"),
    });

    const layout = { start: 1, columns: { first: 0, last: 1 } };
    expect(valueOf(peopleIn({ ...sheet, layout })).people.map(({ name }) => name)).toEqual([
      "Aino Esimerkki",
      "Eero Malli",
    ]);
  });

  const cellAt = (place: string, row = place.replace(/\D+/, "")) =>
    withRows(`<row r="${row}"><c r="${place}"><v>1</v></c></row>`);

  it.each<[string, () => Uint8Array | string]>([
    ["no people", () => ""],
    ["no people", () => "Name,Email\n"],
    ["no column of names", () => "ID,Mark\n11,17\n12,9"],
    ["old binary .xls", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["neither plain text nor a workbook", () => "%PDF-1.7"],
    ["Row 3 has a quotation mark", () => 'Name,Email\nAda,a@x.org\n"Bo,b@x.org'],
    ["damaged", () => workbook.subarray(0, 900)],
    ["2 MB at most", () => Buffer.alloc(MOST_BYTES + 1, "a")],
    ["5000 rows at most", () => "Ada Sample\n".repeat(5001)],
    ["5000 rows at most", () => workbookWith(cellAt("A5001"))],
    ["too much to read", () => workbookWith(cellAt("XFD4000"))],
    ["too much to read", () => workbookWith(cellAt("A20", "1e9"))],
    ["too much to read", () => workbookWith(withRows("<c ".repeat(6e6)))],
    ["unpacks to over 20 MB", () => workbookWith((sheet) => sheet + " ".repeat(20 << 20))],
    ["1001 people, and a session takes 1000", () => "Ada Sample\n".repeat(1001)],
  ])("is refused with “%s”", async (cause, file) => {
    expect(await read(file())).toContain(cause);
  });

  it("is refused in a sentence, or gives people fit to import, however it is damaged", async () => {
    const edits = fc.array(
      fc.tuple(
        fc.nat(),
        fc.nat(12),
        fc.oneof(
          fc.uint8Array({ maxLength: 6 }),
          fc.constantFrom(...'",;\t\n<>@'.split(""), "9999999").map((text) => strToU8(text)),
        ),
      ),
      { minLength: 1, maxLength: 5 },
    );
    const damage = (bytes: Uint8Array, made: [number, number, Uint8Array][]) =>
      made.reduce((file, [place, cut, added]) => {
        const at = place % (file.length + 1);
        return Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]);
      }, Buffer.from(bytes));
    const lists = Object.keys(LISTS).map((list) => readFileSync(pathOf(list)));
    const texts = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.tuple(fc.constantFrom(...lists), edits).map((both) => damage(...both)),
      },
      { weight: 1, arbitrary: fc.uint8Array({ maxLength: 200 }) },
    );
    const zips = edits.map((made) => damage(workbook, made));
    const sheets = edits.map((made) =>
      workbookWith((sheet) => damage(strToU8(sheet), made).toString()),
    );

    const seen = new Set<string>();
    async function check(file: Uint8Array) {
      const people = await read(file);
      seen.add(typeof people);
      if (typeof people === "string") expect(people).toMatch(/^(That|This|There|Row \d+) .*\.$/);
      else expect(importSchema.parse({ people, replace: false }).people).toEqual(people);
    }
    await fc.assert(fc.asyncProperty(texts, check), { seed: 1, numRuns: 200 });
    // Each workbook that unpacks costs a process, so there are fewer of them.
    for (const workbooks of [zips, sheets])
      await fc.assert(fc.asyncProperty(workbooks, check), { seed: 1, numRuns: 8 });
    expect([...seen].sort()).toEqual(["object", "string"]);
  });
});

it("corner-office roster prints the people of a list, or one line on why not", async () => {
  const listed = await runCli(["roster", pathOf("blackboard.xls")]);
  expect(JSON.parse(listed.stdout)).toEqual(LISTS["blackboard.xls"]);

  const polish = ["roster", pathOf("excel-polish.csv")];
  const bare = { LC_ALL: undefined, LC_MESSAGES: undefined };
  for (const run of [
    runCli([...polish, "--language", "pl"]),
    runCli(polish, { ...bare, LANG: "pl_PL.UTF-8" }),
  ])
    expect(JSON.parse((await run).stdout)).toMatchObject([
      { name: "Błażej Wzór" },
      { name: "Żaneta Przykład" },
    ]);
  expect((await runCli([...polish, "--language", "Polish"])).stderr).toContain(
    "not a language tag",
  );

  expect(await runCli(["roster", "nowhere.csv"])).toEqual({
    code: 1,
    stdout: "",
    stderr: 'Cannot read "nowhere.csv": there is no such file or folder.\n',
  });
});
