import { useDraggable, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Bot, Check, CircleHelp } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { alphabetical, counted } from "@/lib/engine/phrase";
import type { Wishes } from "@/lib/sessions/seating/plan";
import { botsBeside } from "@/lib/sessions/seating/table-sizes";
import { PaperSeats, PaperSwitch, type PaperPlan } from "../paper/paper-table";
import { RoleSelect, SharedRoles } from "./planned-roles";
import { rolesLeft, type Casting } from "./casting";
import type { Student } from "./use-seating";

/** A table, or someone at it. */
export interface Target {
  table: number;
  person: string | null;
}

interface PlannedTableProps {
  number: number;
  people: Student[];
  /** An empty table that is shown only as a place to move the picked person to. */
  isNew: boolean;
  wishes: Wishes;
  casting: Casting | null;
  paper: PaperPlan | null;
  picked: { id: string; table: number } | null;
  onChoose: (target: Target) => void;
}

export function PlannedTable({
  number,
  people,
  isNew,
  wishes: { method, seats },
  casting,
  paper,
  picked,
  onChoose,
}: PlannedTableProps): ReactNode {
  const target: Target = { table: number, person: null };
  const { setNodeRef, isOver } = useDroppable({ id: number, data: target });
  const full = people.length >= seats.max;
  const elsewhere = picked !== null && picked.table !== number;
  const onPaper = !isNew && paper?.tables.includes(number);
  const bots =
    isNew || onPaper ? 0 : (rolesLeft(casting, people) ?? botsBeside(people.length, seats));
  const groups = method === "group" ? [...new Set(people.flatMap(({ group }) => group ?? []))] : [];
  return (
    <li
      ref={setNodeRef}
      className={clsx(
        "min-h-20 px-1.5 py-1 text-sm",
        isNew ? "rounded-xl border border-dashed border-soft" : "panel",
        isOver && elsewhere && !full && "ring-2 ring-accent",
      )}
    >
      <div className="flex h-7 items-center justify-between gap-1.5 pl-1.5">
        <h3 className="eyebrow whitespace-nowrap">{isNew ? "New" : `Table ${number}`}</h3>
        {elsewhere && !full ? (
          <Button
            size="small"
            aria-label={`Move here, to ${isNew ? "a new table" : `table ${number}`}`}
            onClick={() => onChoose(target)}
          >
            Move here
          </Button>
        ) : (
          <span title={groups.join(", ")} className="ml-auto truncate pr-1.5 text-xs text-soft">
            {elsewhere ? "Full" : groups.join(", ")}
          </span>
        )}
        {paper && !elsewhere && <PaperSwitch paper={paper} table={number} />}
      </div>
      {people
        .toSorted((a, b) => alphabetical(a.name, b.name))
        .map((person) => (
          <Fragment key={person.id}>
            <Name
              person={person}
              table={number}
              picked={person.id === picked?.id}
              swaps={elsewhere && full}
              guessed={method === "table" && person.sitsAt === null}
              onChoose={onChoose}
            />
            {casting?.byHand && <RoleSelect {...{ casting, people, person }} />}
          </Fragment>
        ))}
      {casting && <SharedRoles casting={casting} people={people} />}
      {paper && onPaper && <PaperSeats paper={paper} table={number} taken={people.length} />}
      {bots > 0 && (
        <p className="flex h-6 items-center gap-1 px-1.5 text-soft">
          <Bot className="size-4" />
          <span>{counted(bots, "bot")}</span>
        </p>
      )}
    </li>
  );
}

interface NameProps {
  person: Student;
  table: number;
  picked: boolean;
  /** Whether a name dropped on this one swaps with it. At a table with room, it just joins. */
  swaps: boolean;
  /** They have given no table number. */
  guessed: boolean;
  onChoose: (target: Target) => void;
}

function Name({ person, table, picked, swaps, guessed, onChoose }: NameProps): ReactNode {
  const { id, name, ready } = person;
  const target: Target = { table, person: id };
  const { setNodeRef: dragRef, listeners } = useDraggable({ id });
  const { setNodeRef: dropRef, isOver } = useDroppable({ id, data: target, disabled: !swaps });
  return (
    <div ref={dropRef}>
      <button
        ref={dragRef}
        {...listeners}
        id={`seat-${id}`}
        type="button"
        title={name}
        aria-pressed={picked}
        className={clsx(
          "flex h-6 w-full scroll-mt-14 scroll-mb-28 items-center justify-between gap-1 rounded-md px-1.5 text-left",
          picked ? "bg-accent text-on-accent" : "hover:bg-well",
          !picked && (guessed || ready === false) && "text-soft",
          isOver && "ring-2 ring-accent",
        )}
        onClick={() => onChoose(target)}
      >
        <bdi translate="no" className="mr-auto truncate">
          {name}
        </bdi>
        {guessed && <CircleHelp aria-label="no table given" className="size-3.5 shrink-0" />}
        {ready && (
          <Check aria-label="ready" className={clsx("size-4 shrink-0", !picked && "text-good")} />
        )}
      </button>
    </div>
  );
}
