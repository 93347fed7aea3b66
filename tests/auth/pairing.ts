// Part of the suite in accounts.test.ts, so that it needs no database of its own.

import { nanoid } from "nanoid";
import { beforeEach, expect, it, vi } from "vitest";
import { invitationWith, invite } from "@/lib/auth/invitations";
import * as pairing from "@/lib/auth/pairing";
import { hashOf } from "@/lib/auth/secrets";
import {
  endSignIn,
  instructorOfSignIn,
  IDLE_DAYS,
  setShutOut,
  startSignIn,
} from "@/lib/auth/sign-ins";
import type { Database } from "@/lib/db/database";
import { refusal } from "../support/refusal";
import { valueOf } from "../tables/test-class";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export function signInsAndPairing(db: () => Database) {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date"] });
    return () => void vi.useRealTimers();
  });

  async function laptop(timeZone = "UTC") {
    const account = await db().instructor.create({ data: { email: `${nanoid()}@example.edu` } });
    const data = { instructorId: account.id, title: "Class", code: nanoid(), timeZone };
    const row = await db().session.create({ data });
    const signIn = hashOf(await startSignIn(db(), account));
    const type = (number: string) => pairing.confirmPairing(db(), signIn, row, number);
    return { account, row, signIn, type };
  }

  async function device(address = nanoid()) {
    const token = nanoid();
    valueOf(await pairing.askToPair(db(), { token, address, device: "A phone" }));
    const shown = () => pairing.waitingNumber(db(), token);
    return { number: (await shown())!, shown, session: () => pairing.pairedSession(db(), token) };
  }

  it("keeps a sign-in for as long as it is used, and ends only the one that signs out", async () => {
    const { account, signIn } = await laptop();
    const [unused, leaving] = [await startSignIn(db(), account), await startSignIn(db(), account)];
    await endSignIn(db(), hashOf(leaving));
    expect(await instructorOfSignIn(db(), hashOf(leaving))).toBeNull();
    for (let month = 0; month < 3; month++) {
      vi.advanceTimersByTime((IDLE_DAYS - 1) * DAY);
      expect(await instructorOfSignIn(db(), signIn)).toBe(account.id);
    }
    expect(await instructorOfSignIn(db(), hashOf(unused))).toBeNull();
  });

  it("pairs only the device whose number is typed, once and in time", async () => {
    const { row, type } = await laptop();
    const [phone, onlooker] = [await device(), await device()];
    expect(await phone.session()).toBeNull();
    valueOf(await type(phone.number));
    expect([await phone.session(), await onlooker.session()]).toEqual([row.id, null]);
    expect(await (await laptop()).type(phone.number)).toEqual(refusal(/No device/));
    vi.advanceTimersByTime(pairing.ASKING_MINUTES * MINUTE);
    expect(await type(onlooker.number)).toEqual(refusal(/No device/));
  });

  it("lets nobody crowd out another's number by asking again and again", async () => {
    const [phone, first] = [await device(), await device("pest")];
    for (let count = 0; count < pairing.MOST_ASKING.fromOneAddress; count++) {
      vi.advanceTimersByTime(1);
      await device("pest");
    }
    expect([await phone.shown(), await first.shown()]).toEqual([phone.number, null]);
  });

  it.each([
    ["2031-03-04T09:00-08:00", "2031-03-05T00:00-08:00"],
    ["2031-03-04T23:00-08:00", "2031-03-05T03:00-08:00"],
  ])("ends a pairing made in Los Angeles at %s at %s", async (from, until) => {
    vi.setSystemTime(new Date(from));
    const [{ row, type }, phone] = [await laptop("America/Los_Angeles"), await device()];
    valueOf(await type(phone.number));
    vi.setSystemTime(Date.parse(until) - 1);
    expect(await phone.session()).toBe(row.id);
    vi.setSystemTime(Date.parse(until));
    expect(await phone.session()).toBeNull();
  });

  it("ends a pairing with the sign-in or the password behind it", async () => {
    const endings: ((own: Awaited<ReturnType<typeof laptop>>) => Promise<unknown>)[] = [
      ({ signIn }) => endSignIn(db(), signIn),
      ({ account: { id } }) => db().instructor.update({ where: { id }, data: { generation: 1 } }),
    ];
    for (const end of endings) {
      const [own, phone] = [await laptop(), await device()];
      valueOf(await own.type(phone.number));
      await end(own);
      expect(await phone.session()).toBeNull();
      expect(await pairing.pairedDevices(db(), own.row.id)).toEqual([]);
    }
  });

  it("shuts an account out with its devices and invitations, and keeps its sessions", async () => {
    await laptop();
    const [{ account, row, signIn, type }, phone] = [await laptop(), await device()];
    valueOf(await type(phone.number));
    const facts = { inviterId: account.id, email: "alias@example.edu", sessionId: row.id };
    const token = valueOf(await invite(db(), facts));
    valueOf(await setShutOut(db(), account.id, true));
    expect(await instructorOfSignIn(db(), hashOf(await startSignIn(db(), account)))).toBeNull();
    expect(await invitationWith(db(), token)).toBeNull();

    valueOf(await setShutOut(db(), account.id, false));
    expect([await instructorOfSignIn(db(), signIn), await phone.session()]).toEqual([null, null]);
    expect(await instructorOfSignIn(db(), hashOf(await startSignIn(db(), account)))).toBe(
      account.id,
    );
    expect(await db().session.count({ where: { instructorId: account.id } })).toBe(1);
    const owner = await db().instructor.findFirstOrThrow({ orderBy: { createdAt: "asc" } });
    expect(await setShutOut(db(), owner.id, true)).toEqual(refusal(/owner/));
  });
}
