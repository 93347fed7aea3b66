import { Download, Video } from "lucide-react";
import { useState, useTransition, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { counted, listOf } from "@/lib/engine/phrase";
import { planned, type Tables } from "@/lib/sessions/seating/plan";
import type { ZoomRooms } from "@/lib/sessions/seating/zoom";
import { useConsole } from "../../console";
import { makeZoomRooms } from "../actions";

interface ZoomButtonProps {
  label: string;
  /** Asked for at the click. */
  tables: () => Promise<Tables<{ id: string }> | null> | Tables<{ id: string }>;
}

export function ZoomButton({ label, tables }: ZoomButtonProps): ReactNode {
  const { id } = useConsole();
  const [rooms, setRooms] = useState<ZoomRooms | null>(null);
  const [making, startMaking] = useTransition();

  function make(): void {
    // Outside the transition, so that the page has the plan at once.
    const asked = tables();
    startMaking(async () => {
      const plan = await asked;
      if (plan) setRooms(await fetchValue(() => makeZoomRooms(id, planned(plan))));
    });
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

function Contents({ files, mostRooms, assigned, noAddress }: ZoomRooms): ReactNode {
  if (assigned === 0) {
    return (
      <p className="text-base text-soft">
        Zoom knows people by e-mail address, and nobody at these tables has one. Add a class list
        with addresses in the Lobby.
      </p>
    );
  }
  const several = files.length > 1;
  return (
    <div className="flex flex-col gap-3 text-base">
      <p className="text-soft">
        {several
          ? `A Zoom meeting has ${mostRooms} rooms at most, so these tables need ${files.length} meetings, with a file for each. With larger tables you may need fewer. Import each where Zoom lets you pre-assign its meeting’s breakout rooms.`
          : `The file puts ${counted(assigned, "student")} in their tables’ rooms. Import it where Zoom lets you pre-assign a meeting’s breakout rooms.`}
      </p>
      <p className="text-soft">
        Ask students to sign in to Zoom with their address on the class list. Anyone without such an
        account stays in the main room until you move them.
      </p>
      {noAddress.length > 0 && (
        <p className="rounded-lg bg-well p-3 text-sm">{`No address that Zoom would take, so yours to move: ${listOf(noAddress.map(({ name, table }) => `${name} (table ${table})`))}.`}</p>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        {files.map(({ csv, firstTable, lastTable }) => (
          <a
            key={firstTable}
            download={several ? `zoom-rooms-${firstTable}-${lastTable}.csv` : "zoom-rooms.csv"}
            href={`data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`}
            className={buttonClass({ tone: "primary" })}
          >
            <Download />
            {several ? `Tables ${firstTable} to ${lastTable}` : "Save the file"}
          </a>
        ))}
      </div>
    </div>
  );
}
