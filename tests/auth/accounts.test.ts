import { describe, expect, it } from "vitest";
import { hasAccount, instructorWith, makeFirstAccount, setupToken } from "@/lib/auth/accounts";
import { credentialsSchema } from "@/lib/auth/credentials";
import { keptSecret } from "@/lib/auth/secrets";
import { describeOnEachDatabase } from "../support/database/databases";
import { signInsAndPairing } from "./pairing";
import { signingIn } from "./signing-in";
import { teachingTogether } from "./teaching-together";

const PASSWORD = "correct horse";

describeOnEachDatabase("accounts", (db) => {
  it("makes one first account, through the link alone, that its password alone opens", async () => {
    const token = (await setupToken(db()))!;
    const claim = (withToken: string, email: string) =>
      makeFirstAccount(db(), withToken, { email, password: PASSWORD });
    expect(await setupToken(db())).toBe(token);
    expect(await claim("a-guess", "student@example.edu")).toMatchObject({ ok: false });
    expect(await hasAccount(db())).toBe(false);

    const race = await Promise.all([claim(token, "a@example.edu"), claim(token, "b@example.edu")]);
    expect(race.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await setupToken(db())).toBeNull();

    const { id, email, passwordHash } = await db().instructor.findFirstOrThrow();
    const typed = credentialsSchema.parse({
      email: ` ${email.toUpperCase()} `,
      password: PASSWORD,
    });
    expect(passwordHash).toMatch(/^scrypt\$17\$/);
    expect(await instructorWith(db(), typed)).toEqual({ id, generation: 0 });
    expect(await instructorWith(db(), { email, password: "wrong horse" })).toBeNull();
    expect(
      await instructorWith(db(), { email: "nobody@example.edu", password: PASSWORD }),
    ).toBeNull();
  });

  it("makes a secret once, and keeps it", async () => {
    const [first, second] = await Promise.all([keptSecret(db(), "one"), keptSecret(db(), "one")]);
    expect(first).toBe(second);
    expect(await keptSecret(db(), "two")).not.toBe(first);
  });

  describe("signing in", () => signingIn(db));
  describe("sign-ins and pairing", () => signInsAndPairing(db));
  describe("teaching together", () => teachingTogether(db));
});
