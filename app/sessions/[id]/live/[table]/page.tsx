"use client";

import { ArrowLeft } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { useConsole } from "../../console";
import { Controls } from "../controls";
import { NeedsYou } from "../needs-you";
import { NothingLive } from "../nothing-live";
import { TakeSeat } from "../take-seat";
import { Watched } from "../watched";
import { Board } from "./board";
import { Side } from "./side";

export default function TablePage(): ReactNode {
  const { id, detail, activity } = useConsole();
  const params = useParams<{ table: string }>();
  const table = activity?.tables.find(({ number }) => String(number) === params.table);
  if (!activity || !table) return <NothingLive>This game has no such table.</NothingLive>;

  const title = (
    <>
      <ButtonLink href={`/sessions/${id}/live`} className="font-sans tracking-normal">
        <ArrowLeft />
        All tables
      </ButtonLink>
      <span>{`Table ${table.number}`}</span>
    </>
  );
  return (
    <main className="flex flex-col gap-2 px-3 py-2 lg:h-[calc(100dvh-3rem)]">
      <Watched table={table}>
        <Controls title={title} tables={[table]} target={table.id}>
          <TakeSeat table={table} />
        </Controls>
        <NeedsYou activity={activity} only={table.number} />
        <div className="flex min-h-0 flex-1 gap-2 max-lg:flex-col">
          <Board
            game={activity.game}
            table={table}
            detail={detail?.id === table.id ? detail : null}
          />
          <Side table={table} />
        </div>
      </Watched>
    </main>
  );
}
