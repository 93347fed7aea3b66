import { expect, test } from "vitest";
import { emailSchema } from "@/lib/auth/credentials";
import { isMark, newMark } from "@/lib/auth/known-browser";
import { readSignOn } from "@/lib/auth/sign-on-settings";
import { search } from "@/lib/sessions/search";

test("sign-on is off with no settings, and names what is missing or unsafe", () => {
  const client = { OIDC_CLIENT_ID: "id", OIDC_CLIENT_SECRET: "secret" };
  const read = (OIDC_ISSUER: string) => readSignOn({ ...client, OIDC_ISSUER });
  expect(readSignOn({ OIDC_ISSUER: " " })).toEqual({ ok: true, value: null });
  expect(read("")).toMatchObject({ reason: expect.stringContaining("also needs OIDC_ISSUER.") });
  expect(read("http://login.example.edu")).toMatchObject({
    reason: expect.stringMatching("https"),
  });
  for (const ending of ["", "/", "/.well-known/openid-configuration"]) {
    expect(read(`https://login.example.edu/staff${ending}`)).toMatchObject({
      value: { issuer: "https://login.example.edu/staff" },
    });
  }
});

test.each(["common", "Organizations/v2.0", "consumers/v2.0/", "{tenantid}/v2.0"])(
  "the issuer /%s, which is not one university's, is refused",
  (path) => {
    const OIDC_ISSUER = `https://login.example.com/${path}`;
    expect(readSignOn({ OIDC_ISSUER, OIDC_CLIENT_ID: "id", OIDC_CLIENT_SECRET: "secret" })).toEqual(
      {
        ok: false,
        reason: expect.stringContaining("your own tenant"),
      },
    );
  },
);

test("the Kelvin sign, whose lower case is k, makes no address", () => {
  expect(emailSchema.safeParse("\u212Aim@example.edu").success).toBe(false);
});

test("a browser's mark holds for its own account and app alone", () => {
  const mark = newMark("secret", "ada@example.edu");
  expect(isMark("secret", "ada@example.edu", mark)).toBe(true);
  expect(isMark("secret", "bo@example.edu", mark)).toBe(false);
  expect(isMark("another", "ada@example.edu", mark)).toBe(false);
  expect(isMark("secret", "ada@example.edu", "")).toBe(false);
});

const SESSIONS = [
  { title: "Négociation, week 2", course: "MBA 501", code: "CDFHJ" },
  { title: "Away day", course: null, code: "KMNPR" },
  { title: "Week 1", course: "mba501", code: "TWXY3" },
];

test.each([
  ["negociation", ["CDFHJ"]],
  [" WEEK  mba ", ["CDFHJ", "TWXY3"]],
  ["kmnpr", ["KMNPR"]],
  ["week away", []],
])("a search for “%s” finds %j", (typed, codes) => {
  expect(search(SESSIONS, typed).map(({ code }) => code)).toEqual(codes);
});
