// Part of the suite in accounts.test.ts, so that it needs no database of its own.

import { scryptSync } from "node:crypto";
import { nanoid } from "nanoid";
import { expect, it, onTestFinished, vi } from "vitest";
import { instructorWith, isValid } from "@/lib/auth/accounts";
import { ALLOWANCES, limitGuesses, MUST_WAIT, WAIT_MINUTES } from "@/lib/auth/guesses";
import { invitationWith, invite } from "@/lib/auth/invitations";
import { changePassword, resetPassword } from "@/lib/auth/new-password";
import { admit, linkedAccount } from "@/lib/auth/sign-on";
import type { Database } from "@/lib/db/database";
import { valueOf } from "../tables/school";

const address = () => `${nanoid().toLowerCase()}@example.edu`;

/** A hash records its cost, so one of any cost is still checked rightly. */
const cheapHash = (password: string) =>
  `scrypt$4$$${scryptSync(password, "", 32, { N: 16 }).toString("base64")}`;

export function signingIn(db: () => Database) {
  const guess = (email: string, browser: string, right = false, known = false) =>
    limitGuesses(db(), { email, browser, known }, async () => (right ? "in" : null));
  const times = <Value>(count: number, make: () => Promise<Value>) =>
    Promise.all(Array.from({ length: count }, make));

  it("checks only five of a browser's guesses, even sent together, until the wait is over", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const email = address();
    const answers = await times(12, () => guess(email, "student"));
    expect(answers.filter((answer) => answer === null)).toHaveLength(ALLOWANCES.browser);
    expect(await guess(email, "student", true)).toBe(MUST_WAIT);
    expect(await guess(email, "another browser", true)).toBe("in");
    vi.advanceTimersByTime(WAIT_MINUTES * 60_000 + 1);
    expect(await guess(email, "student", true)).toBe("in");
  });

  it("slows a script that poses as new browsers, and never the account's own", async () => {
    const email = address();
    const answers = await times(ALLOWANCES.account + 3, () => guess(email, nanoid()));
    expect(answers.filter((answer) => answer === null)).toHaveLength(ALLOWANCES.account);
    expect(await guess(email, nanoid(), true)).toBe(MUST_WAIT);
    for (let visit = 0; visit <= ALLOWANCES.browser; visit++)
      expect(await guess(email, "lectern", true, true)).toBe("in");
  });

  it("signs every browser out at a reset or a change, which needs the current password", async () => {
    const email = address();
    const { id } = await db().instructor.create({ data: { email } });
    const passwordHash = cheapHash("from the terminal");
    await times(6, () => guess(email, "forgetful"));
    expect(await resetPassword(db(), { email: "typo@example.edu", passwordHash })).toEqual({
      ok: false,
      reason: expect.stringContaining(email),
    });
    valueOf(await resetPassword(db(), { email, passwordHash }));
    expect(await guess(email, "forgetful", true)).toBe("in");
    expect(await isValid(db(), { id, generation: 0 })).toBe(false);

    const change = (current: string) =>
      changePassword(db(), id, { current, password: "my own one" });
    expect(await change("a guess")).toMatchObject({ reason: "That is not your current password." });
    expect(await isValid(db(), { id, generation: 1 })).toBe(true);
    valueOf(await change("from the terminal"));
    expect(await isValid(db(), { id, generation: 1 })).toBe(false);
    expect(await instructorWith(db(), { email, password: "my own one" })).toEqual({
      id,
      generation: 2,
    });
  });

  it("admits by sign-on only an account's address or an invitation, and keeps the link", async () => {
    const visitor = (subject: string, email: string | null) => ({
      issuer: "https://login.example.edu",
      subject,
      email,
    });
    const [email, invited] = [address(), address()];
    const { id } = await db().instructor.create({ data: { email } });

    expect(await admit(db(), visitor("student", address()), null)).toBe("NotInvited");
    expect(await admit(db(), visitor("student", null), "a-guess")).toBe("NoTrustedEmail");
    expect(await admit(db(), visitor("teacher", email), null)).toBeNull();
    expect(await admit(db(), visitor("heir to the address", email), null)).toBe("LinkedToAnother");
    const renamed = visitor("teacher", address());
    expect(await admit(db(), renamed, null)).toBeNull();
    expect(await linkedAccount(db(), renamed)).toMatchObject({ id });

    const token = valueOf(await invite(db(), { inviterId: id, email: invited, sessionId: null }));
    await admit(db(), renamed, token);
    expect(await invitationWith(db(), token)).not.toBeNull();
    expect(await admit(db(), visitor("colleague", null), token)).toBeNull();
    expect(await db().instructor.findUnique({ where: { email: invited } })).toMatchObject({
      subject: "colleague",
      passwordHash: null,
    });
    expect(await admit(db(), visitor("next in line", null), token)).toBe("NoTrustedEmail");
  });
}
