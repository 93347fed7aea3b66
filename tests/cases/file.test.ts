import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readCaseFile } from "@/lib/cases/file";
import { SMALL_CASE } from "./small-case";

const TEXT = JSON.stringify(SMALL_CASE, null, 2);

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", iconv.encode(TEXT, "utf-16")],
  ["Windows-1252", iconv.encode(TEXT, "windows-1252")],
])("a file in %s is read as it was written", (_, bytes) => {
  expect(readCaseFile(bytes)).toEqual({ ok: true, value: SMALL_CASE });
});

const [start, fee] = SMALL_CASE.issues!;
const [client, supplier] = SMALL_CASE.roles;
const withFee = (changes: object) => ({ issues: [start, { ...fee, ...changes }] });
const withSupplier = (changes: object) => ({ roles: [client, { ...supplier, ...changes }] });
const coalition = (...roles: string[]) => ({
  issues: undefined,
  coalitions: [{ roles, value: 9 }],
});

test.each([
  [{ cornerOffice: "deck" }, 'cornerOffice must be "case"'],
  [{ format: 2 }, "format must be 1"],
  [{ title: " " }, "title cannot be empty"],
  [{ background: "a\0b" }, "background has a character that is not text"],
  [{ issues: undefined }, "issues is missing"],
  [{ neded: 2 }, 'Did you mean "needed"?'],
  [withSupplier({ Veto: true }), 'Did you mean "veto"?'],
  [{ needed: 3 }, "needed cannot be more than the 2 roles"],
  [{ roles: [client] }, "roles must have from 2 to 8"],
  [withFee({ step: 30 }), "issues[1].step must divide"],
  [withFee({ step: 0 }), "issues[1].step must be above 0"],
  [withFee({ to: -50 }), "issues[1].to must be above from"],
  [withFee({ to: undefined }), "issues[1].to is missing"],
  [withFee({ id: "start" }), "issues[1].id is the same as an earlier one"],
  [withFee({ id: "__proto__" }), "issues[1].id must start with a letter"],
  [withFee({ step: 0.000_1 }), "issues allow 2,000,002 possible deals"],
  [withSupplier({ noDeal: "25" }), "roles[1].noDeal must be a number"],
  [withSupplier({ points: { start: [0, 40] } }), "roles[1].points.fee is missing"],
  [
    withSupplier({ points: { start: [0, 1, 2], fee: [0, 1] } }),
    "roles[1].points.start must have 2",
  ],
  [withSupplier({ points: { ...supplier!.points, fea: [0, 1] } }), "points.fea is not the id"],
  [coalition("client", "bank"), 'coalitions[0].roles names "bank"'],
  [coalition("client", "client"), "coalitions[0].roles names a role twice"],
])("a bad file is refused by its field: %#", (changes, reason) => {
  const read = readCaseFile(Buffer.from(JSON.stringify({ ...SMALL_CASE, ...changes })));
  expect(read).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test.each([
  ["", "empty"],
  [TEXT.slice(0, -9), "not valid JSON"],
  ["[]", "must be one case"],
  [" ".repeat(2 ** 20 + 1), "1 MB at most"],
])("a file that holds no case is refused in one line: %#", (text, reason) => {
  const read = readCaseFile(Buffer.from(text));
  expect(read).toEqual({ ok: false, reason: expect.stringMatching(`^.*${reason}.*$`) });
});
