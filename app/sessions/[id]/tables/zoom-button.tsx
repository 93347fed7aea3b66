"use client";

import { Download, Video } from "lucide-react";
import { useState, useTransition, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { fetchValue } from "@/app/_ui/fetch-value";
import { counted, listOf } from "@/lib/engine/phrase";
import type { Tables } from "@/lib/sessions/plan/plan";
import type { ZoomRooms } from "@/lib/sessions/zoom";
import { useConsole } from "../console";
import { makeZoomRooms } from "./actions";
import { planned } from "./planned";

interface ZoomButtonProps {
  label: string;
  /** Asked for at the click. */
  tables: () => Tables<{ id: string }>;
}

export function ZoomButton({ label, tables }: ZoomButtonProps): ReactNode {
  const { id } = useConsole();
  const [rooms, setRooms] = useState<ZoomRooms | null>(null);
  const [making, startMaking] = useTransition();

  function make(): void {
    const plan = planned(tables());
    startMaking(async () => setRooms(await fetchValue(() => makeZoomRooms(id, plan))));
  }

  return (
    <>
      <Button aria-busy={making} onClick={make}>
        <Video />
        {label}
      </Button>
      {rooms && (
        <Dialog title="Zoom breakout rooms" onClose={() => setRooms(null)}>
          <Contents {...rooms} />
        </Dialog>
      )}
    </>
  );
}

function Contents({ csv, assigned, noAddress }: ZoomRooms): ReactNode {
  if (assigned === 0) {
    return (
      <p className="text-base text-soft">
        Zoom knows people by e-mail address, and nobody at these tables has one. Add a class list
        with addresses in the Lobby.
      </p>
    );
  }
  return (
    <div className="flex flex-col gap-3 text-base">
      <p className="text-soft">{`The file puts ${counted(assigned, "student")} in their tables’ rooms. Import it where Zoom lets you pre-assign a meeting’s breakout rooms.`}</p>
      {noAddress.length > 0 && (
        <p className="rounded-lg bg-well p-3 text-sm">{`No e-mail address, so yours to move in Zoom: ${listOf(noAddress.map(({ name, table }) => `${name} (table ${table})`))}.`}</p>
      )}
      <a
        download="zoom-rooms.csv"
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`}
        className={`${buttonClass({ tone: "primary" })} self-end`}
      >
        <Download />
        Save the file
      </a>
    </div>
  );
}
