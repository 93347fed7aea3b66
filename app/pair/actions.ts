"use server";

import { nanoid } from "nanoid";
import { refresh } from "next/cache";
import { deviceKind, deviceToken, keepDeviceToken } from "@/app/_auth/device";
import { askersAddress } from "@/app/_auth/participant";
import { askToPair, forgetDevice } from "@/lib/auth/pairing";
import { DONE, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export async function askForNumber(): Promise<Result> {
  const token = nanoid(32);
  const asker = { token, address: await askersAddress(), device: await deviceKind() };
  const asked = await askToPair(runtime().db, asker);
  if (asked.ok) await keepDeviceToken(token);
  return asked;
}

export async function unpairThisDevice(): Promise<Result> {
  const token = await deviceToken();
  if (token) await forgetDevice(runtime().db, token);
  refresh();
  return DONE;
}
