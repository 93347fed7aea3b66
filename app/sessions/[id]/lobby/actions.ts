"use server";

import { inOwnSession } from "@/app/_auth/in-own-session";
import { accept, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import {
  addressSchema,
  joinAddressOf,
  type JoinAddress,
} from "@/lib/sessions/joining/join-address";

export async function chooseAddress(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<JoinAddress>> {
  return inOwnSession(sessionId, addressSchema, sent, async (session, choice) => {
    await session.update(choice);
    return accept(joinAddressOf(session, runtime().network()));
  });
}
