import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import type { Attendee } from "@/lib/live/console-screen";
import type { Seating } from "@/lib/sessions/seating";

export function SeatingPlan({ seating }: { seating: Seating<Attendee> }): ReactNode {
  return (
    <ol
      aria-label="Seating"
      className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-2.5"
    >
      {seating.map((table, index) => {
        const people = table.filter((person) => person !== null);
        return (
          <li key={index} className="panel px-3 py-2 text-sm">
            <h3 className="eyebrow mb-1">Table {index + 1}</h3>
            {people.map(({ id, name }) => (
              <p key={id} title={name} translate="no" className="truncate">
                {name}
              </p>
            ))}
            {people.length < table.length && (
              <p className="flex items-center gap-1 text-soft">
                <Bot className="size-4" />
                <span>{counted(table.length - people.length, "bot")}</span>
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
