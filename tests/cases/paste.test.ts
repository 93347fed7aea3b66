import { describe, expect, test } from "vitest";
import { checkDraft } from "@/lib/cases/draft/check";
import { blankDraft, draftOf, rowsOf, type Draft } from "@/lib/cases/draft/draft";
import { pastePoints } from "@/lib/cases/draft/paste";
import type { Place } from "@/lib/cases/draft/paste-places";
import { valueOf } from "../tables/test-class";
import { SMALL_CASE } from "./small-case";

const gridOf = ({ issues, roles }: Draft) =>
  [...issues.flatMap(rowsOf).map(({ points }) => points), roles.map(({ noDeal }) => noDeal)].join(
    " | ",
  );

function paste(text: string, start?: Place) {
  const pasted = pastePoints(draftOf(SMALL_CASE), text, start);
  return pasted.ok ? gridOf(pasted.value.draft) : pasted.reason;
}

describe("pasted points", () => {
  test.each(
    Object.entries({
      "bare tabs": "1.5\t-2\n3\t4\n1200\t6\n7\t8\n9\t10",
      "trailing blanks": "1.5\t-2\t\r\n3\t4\t\r\n1200\t6\t\r\n7\t8\t\r\n9\t10\t\r\n\t\t\r\n",
      commas: 'Client,Supplier\n1.5,-2\n3,4\n"1,200",6\n7,8\n9,10\n',
      "decimal commas and a Unicode minus": "1,5\t−2\n3\t4\n1.200\t6\n7\t8\n9\t10",
      semicolons: "March;1,5;(2)\nMay;3;4\n0;1\u202f200;6\n100;7;8\nNo deal;9;10",
      "a title, totals, and another order":
        "Points\n\n\tSUPPLIER\tclient\tTotal\nNo deal\t10\t9\t19\nFee\n€100\t8\t7\t15\n€0\t6\t1200\t\nStart\nMay\t4\t3\t7\nMarch\t-2\t1.5\t",
      "issues and options":
        "Issue,Option,Client,Supplier\nStart,March,1.5,-2\r\n,May,3,4\nFee,0,1200,6\n,100,7,8\nNo deal,,9,10\nTotal,,1,2",
    }),
  )("with %s", (_, text) => {
    expect(paste(text)).toBe("1.5,-2 | 3,4 | 1200,6 | 7,8 | 9,10");
  });

  test("fill down and across from the cell that they are pasted into", () => {
    expect(paste("1\n2\n", { row: 1, role: 1 })).toBe("20,0 | 0,1 | 60,2 | 0,60 | 25,25");
  });

  test.each<[string, RegExp, Place?]>([
    ["1,200\t2\n3\t4\n5\t6\n7\t8", /“1,200” on line 1 could be 1200 or 1.2/],
    ["1,5\n2,5", /commas could divide columns/, { row: 0, role: 0 }],
    ["1,5\t2.5\n3\t4\n5\t6\n7\t8", /decimal point and others a decimal comma/],
    ["1\t2\n3\t4", /2 rows of points/],
    ["1\n2\n3\n4", /1 column of points for 2 roles/],
    ["1\n\n2", /empty line/, { row: 0, role: 0 }],
    ["\tClient\tSeller\nMarch\t1\t2", /No role is called “Seller”/],
    ["June\t1\t2", /“June” on line 1 is not an option/],
    ["May\t1\t2\nMay\t3\t4", /twice/],
    ["May\t1\t2\nMarch\t3\t", /Line 2 has an empty cell/],
    ["May\t1\tten", /“ten” on line 1 is not a number/],
    ["1\t2\n".repeat(30_000), /too much/],
  ])("are refused when unclear (%#)", (text, reason, start) => {
    expect(paste(text, start)).toMatch(reason);
  });

  test("set up the roles and issues of an empty case", () => {
    const text =
      "Issue\tOption\tA\tB\tC\nSite\tNorth\t1\t2\t3\n\tSouth\t4\t5\t6\nNo deal\t\t7\t8\t9";
    const { draft } = valueOf(pastePoints(blankDraft("issues"), text));
    expect(checkDraft({ ...draft, title: "Depot" }).scenario).toMatchObject({
      issues: [{ id: "site", options: ["North", "South"] }],
      roles: [{ id: "a" }, { id: "b" }, { id: "c", noDeal: 9, points: { site: [3, 6] } }],
    });
  });
});
