import { Split, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { alphabetical } from "@/lib/engine/phrase";
import { pairsAgain } from "@/lib/sessions/seating/friction";
import { someOf } from "@/lib/sessions/seating/remarks";
import type { Seating } from "./use-seating";

const MOST_IN_A_LIST = 12;

/** The room may be watching the console, so names show only once the dialog is opened. */
export function KeepApart({ seating }: { seating: Seating }): ReactNode {
  const together = pairsAgain(seating.tables.values(), seating.wishes.apart).map(
    ([a, b]) => `${a.name} with ${b.name}`,
  );
  const remedy = seating.wishes.apart.some(({ length }) => length > seating.tables.size)
    ? "There are too few tables. Try fewer seats at a table, under Options."
    : "Move one of them, or shuffle.";
  return (
    <DialogButton
      heading="Keep people apart"
      label={
        <>
          <Split />
          <span>Keep apart</span>
          {together.length > 0 && <span className="text-bad">(not met)</span>}
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <p className="text-sm text-soft">
          No two people in one list will share a table. Their names show only here, so close this
          before you mirror your screen.
        </p>
        <Lists seating={seating} />
        <Problem>
          {together.length > 0 && `Still at one table: ${someOf(together)}. ${remedy}`}
        </Problem>
      </div>
    </DialogButton>
  );
}

function Lists({ seating: { invited, wishes, setApart } }: { seating: Seating }): ReactNode {
  const people = invited.toSorted((a, b) => alphabetical(a.name, b.name));
  const shown = [...wishes.apart, []];
  const set = (index: number, ids: string[]): void =>
    setApart(shown.with(index, ids).filter(({ length }) => length > 0));
  return shown.map((ids, index) => (
    <div
      key={index}
      role="group"
      aria-label={`List ${index + 1}`}
      className="flex flex-wrap items-center gap-1.5 rounded-lg bg-paper p-2"
    >
      {people
        .filter(({ id }) => ids.includes(id))
        .map(({ id, name }) => (
          <Button
            key={id}
            size="small"
            aria-label={`Take ${name} off the list`}
            onClick={() => set(index, ids.toSpliced(ids.indexOf(id), 1))}
          >
            <bdi translate="no">{name}</bdi>
            <X />
          </Button>
        ))}
      {ids.length < MOST_IN_A_LIST && (
        <select
          aria-label={ids.length > 0 ? "Apart from" : "Start a list with"}
          className="field w-40 px-2 py-1 text-sm"
          value=""
          onChange={({ target }) => set(index, [...ids, target.value])}
        >
          <option value="">{ids.length > 0 ? "Apart from…" : "Start a list with…"}</option>
          {people
            .filter(({ id }) => !ids.includes(id))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      )}
    </div>
  ));
}
