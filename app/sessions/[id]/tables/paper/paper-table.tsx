// What a planned table has for a game that comes in a box.

import clsx from "clsx";
import { NotebookPen, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import type { Seats } from "@/lib/sessions/seating/table-sizes";
import { AddPlayer } from "./add-player";

export interface PaperPlan {
  /** The numbers of the tables that play with the box. */
  tables: number[];
  /** The game's own sizes, since no bot can make up a table. */
  seats: Seats;
  /** Everyone in the plan. */
  seated: { name: string }[];
  mark(table: number, onPaper: boolean): void;
  seat(person: string, table: number): void;
}

interface PaperProps {
  paper: PaperPlan;
  table: number;
}

export function PaperSwitch({ paper, table }: PaperProps): ReactNode {
  const on = paper.tables.includes(table);
  return (
    <button
      type="button"
      data-paper
      aria-label={`Paper cards at table ${table}`}
      aria-pressed={on}
      title="This table plays with the box, and one phone keeps score"
      className={clsx(
        "flex h-6 shrink-0 items-center gap-1 rounded-md px-1.5 text-xs",
        on ? "bg-accent font-medium text-on-accent" : "text-soft hover:bg-well hover:text-ink",
      )}
      onClick={() => paper.mark(table, !on)}
    >
      <NotebookPen className="size-3.5" />
      Paper
    </button>
  );
}

/** Stands where a screen table lists its bots. */
export function PaperSeats({ paper, table, taken }: PaperProps & { taken: number }): ReactNode {
  const [adding, setAdding] = useState(false);
  const { min, max } = paper.seats;
  if (taken >= max) return null;
  return (
    <>
      {taken < min && <p className="px-1.5 font-medium text-bad">{`Needs ${min - taken} more`}</p>}
      <Button
        data-paper
        size="small"
        tone="quiet"
        aria-label={`Add a player with no phone to table ${table}`}
        onClick={() => setAdding(true)}
      >
        <UserPlus />
        Player with no phone
      </Button>
      {adding && (
        <AddPlayer
          table={table}
          seated={paper.seated}
          onAdded={(person) => paper.seat(person, table)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
