import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isReachableFromHome } from "@/lib/sessions/joining/from-home";
import { deadlineAt, deadlineText } from "@/lib/sessions/reflection/deadline";
import { merge } from "@/lib/sessions/reflection/merge";

test.each([
  ["2027-07-01T23:59", "Europe/London", "2027-07-01T22:59"],
  ["2027-01-01T00:00", "Asia/Kathmandu", "2026-12-31T18:15"],
  ["2027-03-14T03:00", "America/New_York", "2027-03-14T07:00"],
  // The clocks skip the first of these, and show the second twice.
  ["2027-03-14T02:30", "America/New_York", undefined],
  ["2027-11-07T01:30", "America/New_York", "2027-11-07T06:30"],
  ["2027-02-30T12:00", "UTC", undefined],
  ["2027-13-01T12:00", "UTC", undefined],
])("a deadline of %s in %s", (wall, zone, utc) => {
  expect(deadlineAt(wall, zone)?.toISOString()).toBe(utc && `${utc}:59.999Z`);
});

test("a deadline names its zone", () => {
  const zone = "America/New_York";
  const due = deadlineAt("2027-01-08T23:59", zone)!;
  expect(deadlineText(due, zone)).toBe("8 Jan 2027, 23:59, New York time");
});

test("only a public name or a server's public address can be reached from home", () => {
  const adapters = [{ name: "Wi-Fi", url: "http://198.51.100.7:3000", virtual: false }];
  const reachable = ["https://class.example.edu", "http://203.0.113.9"];
  const local = [
    "localhost",
    "laptop",
    "ada.local",
    "192.168.1.4",
    "172.20.0.2",
    "[::1]",
    "[fd00::1]",
  ];
  const urls = [...reachable, adapters[0]!.url, ...local.map((host) => `http://${host}:3000`)];
  expect(urls.filter((url) => isReachableFromHome(url, { adapters }))).toEqual(reachable);
});

describe("two devices' versions", () => {
  test.each([
    ["changes to different paragraphs", "A\n\nB", "A!\n\nB", "A\n\nB?", "A!\n\nB?"],
    ["a paragraph added on each", "A", "A\n\nB", "A\n\nC", "A\n\nB\n\nC"],
    ["one paragraph changed on both", "A", "Ax", "Ay", "Ax\nAy"],
    ["one that went further", "", "I opened", "I opened high", "I opened high"],
    ["a deletion and an addition", "A\nB", "B", "A\nB\nC", "B\nC"],
    ["a paragraph cut short", "A, B\nC", "A\nC", "A, B\nC\nD", "A\nC\nD"],
  ])("%s", (_, base, mine, theirs, merged) => {
    expect(merge(base, mine, theirs)).toBe(merged);
  });

  test("nothing that either typed is lost", () => {
    const line = fc.string({ unit: fc.constantFrom("a", "b", " "), maxLength: 3 });
    const text = fc.array(line, { maxLength: 5 });
    const keepsAll = fc.property(text, text, text, (base, mine, theirs) => {
      const merged = merge(base.join("\n"), mine.join("\n"), theirs.join("\n")).split("\n");
      const typed = [...mine, ...theirs].filter((each) => each.trim() && !base.includes(each));
      expect(typed.filter((each) => !merged.some((kept) => kept.startsWith(each)))).toEqual([]);
    });
    fc.assert(keepsAll, { seed: 1, numRuns: 3000 });
  });
});
