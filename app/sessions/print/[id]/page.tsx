import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { AgendaTable } from "@/app/_ui/agenda-table";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { PrintButton } from "@/app/_ui/controls/print-button";
import type { PageParams } from "@/app/_ui/page/params";
import { formatDate } from "@/lib/engine/dates";
import { runtime } from "@/lib/server/runtime";
import { lessonOf } from "@/lib/sessions/lesson/lesson";
import { agendaIn, seatListOf, type PlannedSeat } from "@/lib/sessions/lesson/overview";
import { tablesBy } from "@/lib/sessions/seating/plan";

export const metadata: Metadata = { title: "The lesson plan" };

/** It holds no brief, so it can go on the door. */
export default async function PrintedLesson({ params }: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const { id, title, date } = session.row;
  const agenda = await agendaIn(runtime().db, session);
  const offered = await session.scenarios();
  const games = lessonOf(session.row).games.flatMap((planned) => {
    const about = offered.find((each) => each.id === planned.game)?.game.about;
    return about && planned.tables
      ? { id: planned.id, title: about.title, seats: seatListOf(session, planned, about) }
      : [];
  });
  return (
    <>
      <style>{"@page { margin: 14mm } @media print { body { background: none } }"}</style>
      <header className="flex h-13 items-center justify-between px-2 print:hidden">
        <ButtonLink href={`/sessions/${id}/tables`} tone="quiet">
          <ArrowLeft />
          Tables
        </ButtonLink>
        <PrintButton />
      </header>
      <main className="mx-auto max-w-3xl px-4 pb-10 print:max-w-none print:p-0">
        <h1 className="text-3xl wrap-anywhere">{title}</h1>
        <p className="mb-4 text-soft">{date && formatDate(new Date(date), "longDate", "UTC")}</p>
        {agenda.items.length > 0 ? (
          <AgendaTable agenda={agenda} />
        ) : (
          <p className="text-soft">Nothing is planned yet. Start a lesson plan under Tables.</p>
        )}
        {games.map((game) => (
          <GameSheet key={game.id} title={game.title} seats={game.seats} />
        ))}
      </main>
    </>
  );
}

function GameSheet({ title, seats }: { title: string; seats: PlannedSeat[] }): ReactNode {
  return (
    <section className="mt-10 break-before-page text-sm print:mt-0 print:text-[9pt]">
      <h2 className="mb-3 text-2xl wrap-anywhere">{title}</h2>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-3 print:grid-cols-3">
        {[...tablesBy(seats, ({ table }) => table)].map(([number, people]) => (
          <div key={number} className="break-inside-avoid rounded-lg border px-2.5 py-1.5">
            <h3 className="eyebrow">{`Table ${number}`}</h3>
            {people.map(({ id, name, role }) => (
              <p key={id} className="wrap-anywhere">
                <bdi translate="no">{name}</bdi>
                {role && <span className="text-soft">{` · ${role.title}`}</span>}
              </p>
            ))}
          </div>
        ))}
      </div>
      <div className="break-inside-avoid">
        <h3 className="eyebrow mt-5 mb-1">{`Find your table for ${title}`}</h3>
        <ul className="columns-2 gap-6 sm:columns-3 print:columns-3">
          {seats.map(({ id, name, table }) => (
            <li key={id} className="flex break-inside-avoid justify-between gap-2 border-b">
              <bdi translate="no" className="wrap-anywhere">
                {name}
              </bdi>
              <span className="font-semibold tabular-nums">{table}</span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
