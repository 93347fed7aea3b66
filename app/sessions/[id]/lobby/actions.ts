"use server";

import { sessionAction } from "@/app/_auth/session-action";
import { accept } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { addressSchema, joinAddressOf } from "@/lib/sessions/joining/join-address";

export const chooseAddress = sessionAction(addressSchema, async (session, choice) => {
  await session.update(choice);
  return accept(joinAddressOf(session, runtime().network()));
});
