import { Bot, ChevronRight, Plus } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { Logo } from "@/app/_ui/logo";
import { Empty } from "@/app/_ui/scroller";
import { Skyline } from "@/app/_ui/skyline";
import { Tag } from "@/app/_ui/tag";
import { counted } from "@/lib/engine/phrase";
import { runtime } from "@/lib/runtime/current";
import { listSessions, type SessionSummary } from "@/lib/sessions/listing";
import { newSession, trySampleClass } from "./actions";
import { SignOut } from "./sign-out";
import { StartCard } from "./start-card";

export const metadata: Metadata = { title: "Sessions" };

export default async function SessionsPage(): Promise<ReactNode> {
  const sessions = await listSessions(runtime().db, await requireInstructor());
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-13 items-center justify-between px-4">
        <Logo />
        <SignOut />
      </header>
      <main className="mx-auto w-full max-w-3xl flex-1 px-4 py-8">
        <div className="grid gap-4 sm:grid-cols-2">
          <form action={newSession}>
            <StartCard primary icon={<Plus />} title="New session">
              Get a code for your class to join. You choose the game once they are in.
            </StartCard>
          </form>
          <form action={trySampleClass}>
            <StartCard icon={<Bot />} title="Try a sample class">
              Watch bots play at several tables, take a seat yourself, and see the debrief.
            </StartCard>
          </form>
        </div>
        <h1 className="mt-10 mb-3 text-2xl">Your sessions</h1>
        {sessions.length === 0 ? (
          <div className="rounded-xl border border-dashed border-soft/50">
            <Empty>None yet. The sample class is the quickest way to see how it all works.</Empty>
          </div>
        ) : (
          <ul className="panel divide-y overflow-hidden">
            {sessions.map((session) => (
              <SessionRow key={session.id} {...session} />
            ))}
          </ul>
        )}
      </main>
      <Skyline />
    </div>
  );
}

function SessionRow({
  id,
  title,
  code,
  simulated,
  createdAt,
  people,
  games,
  inPlay,
}: SessionSummary): ReactNode {
  const facts = [
    createdAt.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
    simulated ? null : counted(people, "student"),
    games.join(", "),
  ];
  return (
    <li>
      <Link
        href={`/sessions/${id}`}
        prefetch={false}
        className="flex items-center gap-3 px-5 py-3 -outline-offset-2 hover:bg-paper"
      >
        <span className="min-w-0 flex-1">
          <span className="block truncate font-semibold">{title}</span>
          <span className="text-sm text-soft">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        {simulated && <Tag>Simulated</Tag>}
        {inPlay && <Tag tone="good">In play</Tag>}
        <span className="text-sm font-semibold tracking-widest text-soft">{code}</span>
        <ChevronRight className="size-4 text-soft" />
      </Link>
    </li>
  );
}
