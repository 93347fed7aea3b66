"use server";

import { parse, tokenIn } from "@/app/_live/parse";
import { makeFirstAccount } from "@/lib/auth/accounts";
import { credentialsSchema } from "@/lib/auth/credentials";
import type { Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export async function register(token: unknown, typed: unknown): Promise<Result> {
  const credentials = parse(credentialsSchema, typed);
  return credentials.ok
    ? makeFirstAccount(runtime().db, tokenIn(token), credentials.value)
    : credentials;
}
