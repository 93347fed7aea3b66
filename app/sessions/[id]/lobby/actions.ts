"use server";

import { inOwnRoom } from "@/app/_auth/in-own-session";
import { accept, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { addressSchema, reachOf, type Reach } from "@/lib/sessions/joining/join-address";

export async function chooseAddress(sessionId: unknown, sent: unknown): Promise<Result<Reach>> {
  return inOwnRoom(sessionId, addressSchema, sent, async (room, choice) => {
    await room.update(choice);
    return accept(reachOf(room, runtime().network()));
  });
}
