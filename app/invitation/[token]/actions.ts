"use server";

import { redirect } from "next/navigation";
import { requireInstructor } from "@/app/_auth/instructor";
import { parse, tokenIn } from "@/app/_live/parse";
import { credentialsSchema } from "@/lib/auth/credentials";
import { acceptAs, acceptWithPassword, invitationWith } from "@/lib/auth/invitations";
import type { Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export async function acceptAsNew(token: unknown, typed: unknown): Promise<Result> {
  const credentials = parse(credentialsSchema, typed);
  return credentials.ok
    ? acceptWithPassword(runtime().db, tokenIn(token), credentials.value.password)
    : credentials;
}

export async function acceptSignedIn(token: unknown): Promise<void> {
  const instructorId = await requireInstructor();
  const { db } = runtime();
  const taken = await acceptAs(db, await invitationWith(db, tokenIn(token)), instructorId);
  redirect(taken.ok ? "/sessions" : `/invitation/${tokenIn(token)}`);
}
