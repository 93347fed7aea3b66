"use server";

import { z } from "zod";
import { currentSignIn, signedInRoom } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { confirmPairing, endPairing, numberSchema } from "@/lib/auth/pairing";
import { refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

const NOT_SIGNED_IN = refuse("You are not signed in to this session. Reload the page.");

export async function pairDevice(sessionId: unknown, sent: unknown): Promise<Result> {
  const [session, signIn] = [await signedInRoom(sessionId), await currentSignIn()];
  if (!session || !signIn) return NOT_SIGNED_IN;
  const number = parse(numberSchema, sent);
  return number.ok ? confirmPairing(runtime().db, signIn, session.row, number.value) : number;
}

export async function unpairDevice(sessionId: unknown, sent: unknown): Promise<Result> {
  const session = await signedInRoom(sessionId);
  if (!session) return NOT_SIGNED_IN;
  const id = parse(z.string().max(100), sent);
  return id.ok ? endPairing(runtime().db, session.row.id, id.value) : id;
}
