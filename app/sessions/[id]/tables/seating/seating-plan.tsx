// The preview. A name is dragged to its table, or picked and then placed by a second click or Enter.

import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { unusedNumber, type Tables, type Wishes } from "@/lib/sessions/seating/plan";
import type { PaperPlan } from "../paper/paper-table";
import { PlannedTable, type Target } from "./planned-table";
import type { Casting } from "./casting";
import type { Student } from "./use-seating";

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 5 } };
const quiet = (): undefined => undefined;
/** The line above the tables says it all, by name. */
const UNANNOUNCED = {
  announcements: { onDragStart: quiet, onDragOver: quiet, onDragEnd: quiet, onDragCancel: quiet },
};

interface SeatingPlanProps {
  tables: Tables<Student>;
  wishes: Wishes;
  casting: Casting | null;
  paper: PaperPlan | null;
  onPlace: (places: Record<string, number>) => boolean;
}

export function SeatingPlan({
  tables,
  wishes,
  casting,
  paper,
  onPlace,
}: SeatingPlanProps): ReactNode {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const [pickedId, setPickedId] = useState<string | null>(null);
  const [news, setNews] = useState("");
  const seated = [...tables].flatMap(([table, people]) =>
    people.map(({ id, name }) => ({ id, name, table })),
  );
  const picked = seated.find(({ id }) => id === pickedId) ?? null;

  function choose({ table, person }: Target): void {
    if (!picked || picked.table === table) return setPickedId(person === pickedId ? null : person);
    const other = seated.find(({ id }) => id === person);
    if (!other && (tables.get(table)?.length ?? 0) >= wishes.seats.max) return;
    flushSync(() => {
      setPickedId(null);
      if (!onPlace({ [picked.id]: table, ...(other && { [other.id]: picked.table }) })) return;
      const swap = other ? `, and ${other.name} at table ${picked.table}` : "";
      setNews(`${picked.name} is now at table ${table}${swap}.`);
    });
    document.getElementById(`seat-${picked.id}`)?.focus({ preventScroll: true });
  }

  const shown = picked ? [...tables, [unusedNumber(tables), []] as [number, Student[]]] : tables;
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={UNANNOUNCED}
      onDragStart={({ active }) => setPickedId(String(active.id))}
      onDragCancel={() => setPickedId(null)}
      onDragEnd={({ over }) => (over ? choose(over.data.current as Target) : setPickedId(null))}
    >
      {seated.length > 0 && (
        <p role="status" className="min-h-5 text-sm text-soft">
          {picked
            ? `Where is ${picked.name} to sit? Pick a table, or someone to swap with. Esc cancels.`
            : news || "To move someone, drag their name, or pick it and then a table."}
        </p>
      )}
      <ol
        aria-label="Seating"
        className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-2"
        onKeyDown={(event) => (event.key === "Escape" ? setPickedId(null) : followArrow(event))}
      >
        {[...shown].map(([number, people]) => (
          <PlannedTable
            key={number}
            number={number}
            people={people}
            isNew={!tables.has(number)}
            wishes={wishes}
            casting={casting}
            paper={paper}
            picked={picked}
            onChoose={choose}
          />
        ))}
      </ol>
      <DragOverlay dropAnimation={null}>
        {picked && (
          <p className="panel w-fit cursor-grabbing px-2 py-0.5 text-sm whitespace-nowrap shadow-lifted">
            {picked.name}
          </p>
        )}
      </DragOverlay>
    </DndContext>
  );
}

const STOPS = "button:not([data-paper])";

/** Up and Down go from name to name, and Left and Right from table to table. */
function followArrow(event: KeyboardEvent<HTMLElement>): void {
  const from = event.target as HTMLElement;
  if (from instanceof HTMLSelectElement) return;
  const table = from.closest("li");
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(STOPS)];
  if (!buttons.includes(from)) return;
  const next = {
    ArrowUp: buttons[buttons.indexOf(from) - 1],
    ArrowDown: buttons[buttons.indexOf(from) + 1],
    ArrowLeft: table?.previousElementSibling?.querySelector<HTMLElement>(STOPS),
    ArrowRight: table?.nextElementSibling?.querySelector<HTMLElement>(STOPS),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
