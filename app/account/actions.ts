"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { invitationLink, signedInInstructor, signedInOwner } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { emailSchema, passwordChangeSchema } from "@/lib/auth/credentials";
import { invite, withdraw } from "@/lib/auth/invitations";
import { changePassword } from "@/lib/auth/new-password";
import { setShutOut } from "@/lib/auth/sign-ins";
import { removeAccount } from "@/lib/courses/remove-account";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

const NOT_OWNER = refuse("You are not signed in as the owner. Reload the page.");
const idSchema = z.string().regex(/^\w{1,40}$/);

export async function choosePassword(sent: unknown): Promise<Result> {
  const instructorId = await signedInInstructor();
  if (!instructorId) return refuse("You are not signed in. Reload the page.");
  const change = parse(passwordChangeSchema, sent);
  return change.ok ? changePassword(runtime().db, instructorId, change.value) : change;
}

/** Gives the link to send. */
export async function inviteInstructor(sent: unknown): Promise<Result<string>> {
  const inviterId = await signedInOwner();
  if (!inviterId) return NOT_OWNER;
  const email = parse(emailSchema, sent);
  if (!email.ok) return email;
  const token = await invite(runtime().db, { inviterId, email: email.value, sessionId: null });
  refresh();
  return token.ok ? accept(invitationLink(token.value)) : token;
}

export async function shutAccountOut(sent: unknown): Promise<Result> {
  if (!(await signedInOwner())) return NOT_OWNER;
  const asked = parse(z.object({ id: idSchema, shutOut: z.boolean() }), sent);
  refresh();
  return asked.ok ? setShutOut(runtime().db, asked.value.id, asked.value.shutOut) : asked;
}

export async function removeInstructor(sent: unknown): Promise<Result> {
  if (!(await signedInOwner())) return NOT_OWNER;
  const asked = parse(z.object({ id: idSchema, to: idSchema }), sent);
  const { db, sessions } = runtime();
  refresh();
  return asked.ok ? removeAccount(db, sessions, asked.value.id, asked.value.to) : asked;
}

export async function withdrawInvitation(sent: unknown): Promise<Result> {
  if (!(await signedInOwner())) return NOT_OWNER;
  const id = parse(idSchema, sent);
  refresh();
  return id.ok ? withdraw(runtime().db, id.value) : id;
}
