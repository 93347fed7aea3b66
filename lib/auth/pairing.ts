// A second device runs one session for one day, with no password. The device shows a number, and the
// instructor types it where they are signed in. Whoever else sees the address or the number gains
// nothing: asking gives them a different number.

import { customAlphabet } from "nanoid";
import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Pairing, Session } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { mayRun } from "./access";
import { hashOf } from "./secrets";
import { instructorOfSignIn } from "./sign-ins";

const MINUTE_MS = 60_000;
export const ASKING_MINUTES = 10;
/** So that an evening class is not cut off at midnight. */
const SHORTEST_MINUTES = 4 * 60;
/** Few enough that a mistyped number is hardly ever somebody else's. */
export const MOST_ASKING = { fromOneAddress: 20, inAll: 500 };

const newNumber = customAlphabet("0123456789", 6);

export const numberSchema = z
  .string()
  .transform((typed) => typed.normalize("NFKC").replace(/[\s-]/g, ""))
  .pipe(z.string().regex(/^\d{6}$/, "Type the six digits that the other device shows."));

export interface Asker {
  /** For the device's cookie. */
  token: string;
  address: string;
  device: string;
}

export async function askToPair(db: Database, { token, address, device }: Asker): Promise<Result> {
  const askedFrom = hashOf(address);
  await db.pairing.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  // One address that keeps asking loses its own oldest numbers, and nobody else's.
  const surplus = await db.pairing.findMany({
    where: { askedFrom, sessionId: null },
    orderBy: { expiresAt: "desc" },
    skip: MOST_ASKING.fromOneAddress - 1,
  });
  await db.pairing.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
  if ((await db.pairing.count({ where: { sessionId: null } })) >= MOST_ASKING.inAll) {
    return refuse("Too many devices are asking to be paired. Try again in a few minutes.");
  }
  const expiresAt = new Date(Date.now() + ASKING_MINUTES * MINUTE_MS);
  const { count } = await db.pairing.createMany({
    data: { id: hashOf(token), number: newNumber(), askedFrom, device, expiresAt },
    skipDuplicates: true,
  });
  return count > 0 ? DONE : refuse("That number was taken. Try again.");
}

/** The number that a device shows while it waits. */
export async function waitingNumber(db: Database, token: string): Promise<string | null> {
  const where = { id: hashOf(token), expiresAt: { gt: new Date() } };
  return (await db.pairing.findFirst({ where }))?.number ?? null;
}

export async function confirmPairing(
  db: Database,
  signInId: string,
  { id: sessionId, timeZone }: Pick<Session, "id" | "timeZone">,
  number: string,
): Promise<Result> {
  const { count } = await db.pairing.updateMany({
    where: { number, expiresAt: { gt: new Date() } },
    data: { number: null, signInId, sessionId, expiresAt: endOfDay(timeZone) },
  });
  return count > 0 ? DONE : refuse("No device is showing that number. Check it, and try again.");
}

function endOfDay(timeZone: string | null): Date {
  const now = new Date();
  const clock = now.toLocaleTimeString("en-GB", { timeZone: timeZone ?? undefined });
  const [hour = 0, minute = 0] = clock.split(":").map(Number);
  const minutesLeft = Math.max((24 - hour) * 60 - minute, SHORTEST_MINUTES);
  return new Date(now.getTime() + minutesLeft * MINUTE_MS);
}

/** The session that a device may run. It never has more right than the sign-in that paired it. */
export async function pairedSession(db: Database, token: string): Promise<string | null> {
  const where = { id: hashOf(token), expiresAt: { gt: new Date() } };
  const { signInId, sessionId } = (await db.pairing.findFirst({ where })) ?? {};
  if (!signInId || !sessionId) return null;
  const instructorId = await instructorOfSignIn(db, signInId);
  return instructorId && (await mayRun(db, instructorId, sessionId)) ? sessionId : null;
}

export type PairedDevice = Pick<Pairing, "id" | "device">;

export async function pairedDevices(db: Database, sessionId: string): Promise<PairedDevice[]> {
  const pairings = await db.pairing.findMany({
    where: { sessionId, expiresAt: { gt: new Date() } },
    orderBy: { id: "asc" },
  });
  const devices: PairedDevice[] = [];
  for (const { id, device, signInId } of pairings) {
    if (signInId && (await instructorOfSignIn(db, signInId))) devices.push({ id, device });
  }
  return devices;
}

export async function endPairing(db: Database, sessionId: string, id: string): Promise<Result> {
  await db.pairing.deleteMany({ where: { id, sessionId } });
  return DONE;
}

/** For the device itself, whether it is paired or still asking. */
export async function forgetDevice(db: Database, token: string): Promise<void> {
  await db.pairing.deleteMany({ where: { id: hashOf(token) } });
}
