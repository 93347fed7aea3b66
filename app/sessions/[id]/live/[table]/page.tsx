"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";
import { History } from "@/app/_ui/history";
import { PhraseText } from "@/app/_ui/seats";
import { useConsole } from "../../console";
import { Controls } from "../controls";
import { NothingLive } from "../nothing-live";
import { TableState } from "../table-state";
import { TakeSeat } from "../take-seat";
import { Glance, Watched } from "../watched";

export default function TablePage(): ReactNode {
  const { id, activity, journal } = useConsole();
  const params = useParams<{ table: string }>();
  const table = activity?.tables.find(({ number }) => String(number) === params.table);
  if (!activity || !table) return <NothingLive>This game has no such table.</NothingLive>;

  const title = (
    <>
      <Link
        href={`/sessions/${id}/live`}
        prefetch={false}
        className={`${buttonClass()} font-sans tracking-normal`}
      >
        <ArrowLeft />
        All tables
      </Link>
      <span>{`Table ${table.number}`}</span>
    </>
  );
  return (
    <main className="flex flex-col gap-2 px-3 py-2 lg:h-[calc(100dvh-3rem)]">
      <Watched table={table}>
        <Controls title={title} tables={[table]} target={table.id}>
          <TakeSeat table={table} />
        </Controls>
        <div className="flex min-h-0 flex-1 gap-2 max-lg:flex-col">
          <section className="panel flex-1 p-4">
            <p className="mb-3 flex items-center gap-3">
              <span className="font-semibold">{table.stage}</span>
              <PhraseText phrase={table.doing} />
              <TableState table={table} />
            </p>
            <div className="max-w-xl text-[16px] md:text-[24px]">
              <Glance game={activity.game.id} />
            </div>
          </section>
          <aside className="panel flex shrink-0 flex-col p-2 max-lg:h-96 lg:w-76">
            {journal && <History journal={journal} />}
          </aside>
        </div>
      </Watched>
    </main>
  );
}
