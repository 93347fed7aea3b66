import { describe, expect, it } from "vitest";
import { newJoinCode, readJoinCode } from "@/lib/sessions/joining/join-code";
import { personWith } from "@/lib/sessions/joining/join";
import { MOST_PARTICIPANTS } from "@/lib/sessions/limits";
import { importRoster } from "@/lib/sessions/roster/import";
import { nameSchema } from "@/lib/sessions/name-schemas";
import { describeOnEachDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

describe("a join code", () => {
  it("forgives letter case, spaces, dashes and a full-width keyboard", () => {
    expect([" tx 3mj ", "TX-3MJ", "ＴＸ３ＭＪ"].map(readJoinCode)).toEqual([
      "TX3MJ",
      "TX3MJ",
      "TX3MJ",
    ]);
  });

  it("has no character that looks like another", () => {
    expect(Array.from({ length: 300 }, () => newJoinCode()).join("")).not.toMatch(
      /[0O1IL2Z5S6G8BUV]/,
    );
  });
});

describe("a name", () => {
  it.each([
    ["  Łukasz \n Nowak ", "Łukasz Nowak"],
    ["Nguye\u0302\u0303n", "Nguyễn"],
    ["\u202eAlex\0", "Alex"],
    ["Alex\u2800", "Alex"],
    ["<b>=1+1", "<b>=1+1"],
  ])("reads %j as %j", (typed, name) => {
    expect(nameSchema.parse(typed)).toBe(name);
  });

  it.each([
    [" \u200b ", "Type a name."],
    ["\u2800\u2800", "Type a name."],
    ["\u3164\uffa0\u115f", "Type a name."],
    ["\u{1d159}\u0338\ufff9\u20dd", "Type a name."],
    ["x".repeat(41), "A name can have 40 characters at most."],
  ])("is refused when it is %j", (typed, message) => {
    expect(nameSchema.safeParse(typed).error?.issues[0]?.message).toBe(message);
  });
});

describeOnEachDatabase("joining", (db) => {
  it("tells namesakes apart, even when they join at once, and gives each only their own place", async () => {
    const { session } = await TestClass.open(db());
    const joining = await TestClass.open(db());
    const people = await Promise.all(
      ["Alex", "alex", "Álex"].map((name, index) => joining.join(name, `token-${index}`)),
    );
    await joining.restart();

    expect(people.map(({ name }) => name)).toEqual(["Alex", "alex (2)", "Álex (3)"]);
    expect(personWith(joining.session, "token-1")?.name).toBe("alex (2)");
    expect(personWith(joining.session, "Alex")).toBeUndefined();
    expect(personWith(session, "token-1")).toBeUndefined();
  });

  it("takes nobody past the last place, but still answers that one's retry", async () => {
    const testClass = await TestClass.open(db());
    const people = Array.from({ length: MOST_PARTICIPANTS - 1 }, (_, index) => ({
      name: `Student ${index}`,
      email: null,
      group: null,
    }));
    valueOf(await importRoster(testClass.session, { people, replace: false }));
    const last = await testClass.join("Last", "token");

    await expect(testClass.join("One more")).rejects.toThrow("it takes 1000 people");
    expect(await testClass.join("Last", "token")).toEqual(last);
  });

  it("makes one person of a join that is sent twice", async () => {
    const testClass = await TestClass.open(db());
    await Promise.all([testClass.join("Sam", "token"), testClass.join("Sam", "token")]);

    expect([...testClass.session.participants.values()].map(({ name }) => name)).toEqual(["Sam"]);
  });
});
