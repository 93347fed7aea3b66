"use server";

import { z } from "zod";
import { currentSignIn } from "@/app/_auth/instructor";
import { confirmPairing, endPairing, numberSchema } from "@/lib/auth/pairing";
import { runtime } from "@/lib/server/runtime";
import { NOT_SIGNED_IN, signedInAction } from "@/app/_auth/session-action";

export const pairDevice = signedInAction(numberSchema, async (session, number) => {
  const signIn = await currentSignIn();
  return signIn ? confirmPairing(runtime().db, signIn, session.row, number) : NOT_SIGNED_IN;
});

export const unpairDevice = signedInAction(z.string().max(100), (session, id) =>
  endPairing(runtime().db, session.row.id, id),
);
