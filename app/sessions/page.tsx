import { Bot, Plus } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Logo } from "@/app/_ui/page/entry-page";
import { Skyline } from "@/app/_ui/page/skyline";
import { TimeZoneField } from "@/app/_ui/time/time-zone";
import { HelpLink } from "@/app/help/help-link";
import { listCourses } from "@/lib/courses/listing";
import { runtime } from "@/lib/server/runtime";
import { listSessions } from "@/lib/sessions/listing";
import { newSession, trySampleClass } from "./actions";
import { SessionList } from "./session-list";
import { SignOut } from "./sign-out";
import { StartCard } from "./start-card";
import { withWhen } from "./when";

export const metadata: Metadata = { title: "Sessions" };

export default async function SessionsPage(): Promise<ReactNode> {
  const instructorId = await requireInstructor();
  const sessions = await listSessions(runtime().db, instructorId);
  const courses = await listCourses(runtime().db, instructorId);
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex min-h-13 flex-wrap items-center justify-between px-4">
        <Logo />
        <div className="flex">
          <ButtonLink href="/library" tone="quiet">
            Library
          </ButtonLink>
          <HelpLink />
          <ButtonLink href="/account" tone="quiet">
            Account
          </ButtonLink>
          <SignOut />
        </div>
      </header>
      <main className="mx-auto w-full max-w-3xl flex-1 px-4 py-8">
        <div className="grid gap-4 sm:grid-cols-2">
          <form action={newSession}>
            <TimeZoneField />
            <StartCard primary icon={<Plus />} title="New session">
              Get a code for your class to join. You choose the game once they are in.
            </StartCard>
          </form>
          <form action={trySampleClass}>
            <StartCard icon={<Bot />} title="Try a sample class">
              See the debrief of a simulated class. Then watch bots play, and take a seat.
            </StartCard>
          </form>
        </div>
        <SessionList sessions={sessions.map(withWhen)} courses={courses} />
      </main>
      <Skyline />
    </div>
  );
}
