// Moves a person to another device. The device shows a code and the instructor types it, so the
// code is of no use to anyone else who sees it.

import { hashOf } from "@/lib/auth/secrets";
import type { Database } from "@/lib/db/database";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { rowFor } from "./identity";
import { newSeatCode, readJoinCode } from "./join-code";
import type { LiveSession } from "../live-session";
import type { SessionWriter } from "../session-writer";

export const SEAT_CODE_MS = 10 * 60_000;

/** The code that the device with this token is showing, if it is still good. */
export async function shownSeatCode(db: Database, token: string): Promise<string | null> {
  const shown = await db.seatCode.findUnique({
    where: { tokenHash: hashOf(token), until: { gt: new Date() } },
  });
  return shown?.code ?? null;
}

export async function issueSeatCode(
  db: Database,
  session: LiveSession,
  token: string,
): Promise<string> {
  await db.seatCode.deleteMany({ where: { until: { lte: new Date() } } });
  const until = new Date(Date.now() + SEAT_CODE_MS);
  await db.seatCode.createMany({
    data: { code: newSeatCode(), sessionId: session.row.id, tokenHash: hashOf(token), until },
    skipDuplicates: true,
  });
  // Nothing was written if another device is showing the same code.
  return (await shownSeatCode(db, token)) ?? issueSeatCode(db, session, token);
}

/** It signs their old device out, and works even when the session is locked. */
export async function acceptSeatCode(
  session: LiveSession,
  writer: SessionWriter,
  personId: string,
  typed: string,
): Promise<Result> {
  const person = session.participants.get(personId);
  if (!person || person.removed) return refuse("That person is not in this session.");
  const shown = await writer.seatCodes.findUnique({
    where: { code: readJoinCode(typed), sessionId: session.row.id, until: { gt: new Date() } },
  });
  if (!shown) return refuse("No device is showing that seat code. Check it against their screen.");
  const { tokenHash } = shown;
  const owner = [...session.participants.values()].find((each) => each.tokenHash === tokenHash);
  if (owner)
    return owner === person ? DONE : refuse(`That device is already signed in as ${owner.name}.`);
  const id = await rowFor(session, writer, person);
  await writer.updateParticipant(id, { tokenHash });
  session.presence.heard(id);
  return DONE;
}
