import { isEqual } from "es-toolkit";
import type { ReactNode } from "react";
import { ChangesTable } from "@/app/_roster/changes-table";
import type { ListComparison } from "@/lib/courses/list/import";
import type { Enrolled } from "@/lib/sessions/roster/people";
import { filledHeadings, shownOf } from "./fields";

/** In the order of the preview, which begins with what most needs a look. */
const FATES = {
  byName: "Same name only",
  dropped: "Dropped",
  back: "Back on the list",
  changed: "Changed",
  added: "Added",
  absent: "Not on this list",
  same: "",
};
type Fate = keyof typeof FATES;

interface Row {
  fate: Fate;
  now: Enrolled;
  was?: Enrolled | null;
}

function fateOf({ now, was, byName }: ListComparison["changes"][number]): Fate {
  if (!was) return "added";
  if (byName) return "byName";
  if (was.dropped) return "back";
  return isEqual(shownOf(now), shownOf(was)) ? "same" : "changed";
}

interface ListChangesProps {
  people: Enrolled[];
  comparison: ListComparison | null;
  replace: boolean;
}

/** The people of a list, and beside each what the list does to the course. */
export function ListChanges({ people, comparison, replace }: ListChangesProps): ReactNode {
  const order = Object.keys(FATES);
  const rows: Row[] = comparison
    ? [
        ...comparison.changes.map((change): Row => ({ ...change, fate: fateOf(change) })),
        ...comparison.absent.map((now): Row => ({ now, fate: replace ? "dropped" : "absent" })),
      ].sort((a, b) => order.indexOf(a.fate) - order.indexOf(b.fate))
    : people.map((now) => ({ now, fate: "added" }));
  const isFirstList = rows.every(({ fate }) => fate === "added");
  const count = (...fates: Fate[]): number =>
    rows.filter(({ fate }) => fates.includes(fate)).length;
  return (
    <>
      {!isFirstList && (
        <p role="status" className="text-sm font-medium">
          {`${count("added")} added, ${count("changed", "byName", "back")} changed, ${count("dropped")} dropped`}
        </p>
      )}
      <ChangesTable
        headings={filledHeadings(rows.map(({ now }) => now))}
        rows={rows.map(({ fate, now, was }) => ({
          now: shownOf(now),
          was: was && shownOf(was),
          fate: isFirstList ? "" : FATES[fate],
          struck: fate === "dropped",
        }))}
      />
    </>
  );
}
