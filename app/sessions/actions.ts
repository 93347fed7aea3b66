"use server";

import { redirect } from "next/navigation";
import { requireInstructor } from "@/app/_auth/instructor";
import { runtime } from "@/lib/runtime/current";
import { startSampleClass } from "@/lib/sessions/sample-class";

export async function newSession(): Promise<void> {
  const instructorId = await requireInstructor();
  const today = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const room = await runtime().rooms.create({
    instructorId,
    title: `Class of ${today}`,
    simulated: false,
  });
  redirect(`/sessions/${room.session.id}/lobby`);
}

export async function trySampleClass(): Promise<void> {
  const { db, rooms } = runtime();
  const room = await startSampleClass(db, rooms, await requireInstructor());
  redirect(`/sessions/${room.session.id}/live`);
}
