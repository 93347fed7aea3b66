// Part of the suite in accounts.test.ts, so that it needs no database of its own.

import { scryptSync } from "node:crypto";
import { nanoid } from "nanoid";
import { expect, it, onTestFinished, vi } from "vitest";
import { instructorWith } from "@/lib/auth/accounts";
import { ALLOWANCES, limitGuesses, MUST_WAIT, WAIT_MINUTES } from "@/lib/auth/wrong-passwords";
import { invitationWith, invite } from "@/lib/auth/invitations";
import { changePassword, resetPassword } from "@/lib/auth/new-password";
import { hashOf } from "@/lib/auth/secrets";
import { instructorOfSignIn, setShutOut, startSignIn } from "@/lib/auth/sign-ins";
import { admit, linkedAccount, linkLogin } from "@/lib/auth/sign-on";
import type { Database } from "@/lib/db/database";
import { valueOf } from "../tables/test-class";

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
    const before = hashOf(await startSignIn(db(), { id, generation: 0 }));
    const passwordHash = cheapHash("from the terminal");
    await times(6, () => guess(email, "forgetful"));
    expect(await resetPassword(db(), { email: "typo@example.edu", passwordHash })).toEqual({
      ok: false,
      reason: expect.stringContaining(email),
    });
    valueOf(await resetPassword(db(), { email, passwordHash }));
    expect(await guess(email, "forgetful", true)).toBe("in");
    expect(await instructorOfSignIn(db(), before)).toBeNull();
    const between = hashOf(await startSignIn(db(), { id, generation: 1 }));

    const change = (current: string) =>
      changePassword(db(), id, { current, password: "my own one" });
    expect(await change("a guess")).toMatchObject({ reason: "That is not your current password." });
    expect(await instructorOfSignIn(db(), between)).toBe(id);
    valueOf(await change("from the terminal"));
    expect(await instructorOfSignIn(db(), between)).toBeNull();
    expect(await instructorWith(db(), { email, password: "my own one" })).toEqual({
      id,
      generation: 2,
    });
  });

  const visitor = (sub: string, claims = {}) => ({
    iss: "https://login.example.edu",
    sub,
    ...claims,
  });

  it("links a login for someone signed in or by an invitation's link, never by its address", async () => {
    const [email, invited] = [address(), address()];
    const { id } = await db().instructor.create({ data: { email } });
    const token = valueOf(await invite(db(), { inviterId: id, email: invited, sessionId: null }));
    for (const claimed of [email, invited]) {
      const claimant = visitor("student", { email: claimed, email_verified: true });
      expect(await admit(db(), claimant, "a-guess")).toBe("NotLinked");
    }

    expect(await linkLogin(db(), id, visitor("teacher"))).toBeNull();
    const namesake = visitor("teacher", { iss: "https://other.example.edu", email });
    expect(await admit(db(), namesake, null)).toBe("NotLinked");
    expect(await admit(db(), visitor("teacher"), token)).toBeNull();
    expect(await linkedAccount(db(), visitor("teacher"))).toMatchObject({ id });
    expect(await invitationWith(db(), token)).not.toBeNull();

    expect(await admit(db(), visitor("colleague"), token)).toBeNull();
    const colleague = (await linkedAccount(db(), visitor("colleague")))!;
    expect(colleague).toMatchObject({ email: invited, passwordHash: null });
    expect(await admit(db(), visitor("next in line"), token)).toBe("NotLinked");
    expect(await linkLogin(db(), id, visitor("colleague"))).toBe("LinkedToAnother");
    valueOf(await setShutOut(db(), colleague.id, true));
    expect(await admit(db(), visitor("colleague"), null)).toBe("ShutOut");
  });

  it.each([false, "False", 0, "0"])("refuses a login whose xms_edov is %j", async (xms_edov) => {
    const { id, email } = await db().instructor.create({ data: { email: address() } });
    expect(await linkLogin(db(), id, visitor(email, { xms_edov }))).toBe("Unverified");
    expect(await linkLogin(db(), id, visitor(email, { xms_edov: true }))).toBeNull();
    expect(await admit(db(), visitor(email, { xms_edov }), null)).toBe("Unverified");
  });
}
