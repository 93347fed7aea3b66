// The guards that every page, action and route of an instructor's stands behind.

import { getServerSession, type AuthOptions } from "next-auth";
import { notFound, redirect } from "next/navigation";
import { authOptions } from "@/lib/auth/options";
import { runtime } from "@/lib/runtime/current";
import type { Room } from "@/lib/sessions/room";

export function currentAuthOptions(): AuthOptions {
  const { db, authSecret } = runtime();
  return authOptions(db, authSecret);
}

export async function signedInInstructor(): Promise<string | null> {
  return (await getServerSession(currentAuthOptions()))?.instructorId ?? null;
}

export async function requireInstructor(): Promise<string> {
  return (await signedInInstructor()) ?? redirect("/sign-in");
}

/** The session, if it belongs to whoever is signed in. */
export async function ownRoom(sessionId: unknown): Promise<Room | null> {
  const instructorId = await signedInInstructor();
  if (!instructorId || typeof sessionId !== "string" || !/^\w+$/.test(sessionId)) return null;
  const room = await runtime().rooms.find(sessionId);
  return room?.session.instructorId === instructorId ? room : null;
}

/** For pages. */
export async function requireOwnRoom(sessionId: string): Promise<Room> {
  await requireInstructor();
  return (await ownRoom(sessionId)) ?? notFound();
}
