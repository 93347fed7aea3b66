"use client";

import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/button";
import type { WatchedActivity } from "@/lib/live/console-screen";
import { giveSeat } from "../actions";
import { useConsole } from "../console";

export function NeedsYou({ activity }: { activity: WatchedActivity }): ReactNode {
  const { id, people } = useConsole();
  const playing = activity.tables.some(({ status }) => status === "playing");
  const unseated = playing ? people.filter(({ here, table }) => here && table === null) : [];
  return (
    <section
      aria-label="Needs you"
      className="flex h-10 shrink-0 items-center gap-2 overflow-x-auto text-sm"
    >
      <h3 className="eyebrow shrink-0 pl-1">Needs you</h3>
      {unseated.length === 0 && <p className="text-soft">Nothing just now.</p>}
      {unseated.map((person) => (
        <p
          key={person.id}
          className="flex shrink-0 items-center gap-2 rounded-lg bg-call py-1 pr-1 pl-3"
        >
          {`${person.name} has no seat`}
          <Button
            size="small"
            onClick={() =>
              void send((commandId) =>
                giveSeat(id, { id: commandId, table: null, person: person.id }),
              )
            }
          >
            Give a bot’s seat
          </Button>
        </p>
      ))}
    </section>
  );
}
