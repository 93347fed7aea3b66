import type { ReactNode } from "react";
import { ChangesTable } from "@/app/_roster/changes-table";
import type { Change, Comparison } from "@/lib/sessions/roster/import";
import type { Listed } from "@/lib/sessions/roster/people";

const FIELDS = ["name", "email", "group"] as const;

/** In the order of the preview, which begins with what most needs a look. */
const FATES = {
  dropped: "Dropped",
  changed: "Changed",
  matched: "Joined under this name",
  stays: "Not on this list, but has joined",
  removed: "Removed earlier",
  added: "Added",
  same: "",
};
type Fate = keyof typeof FATES;

interface Row {
  fate: Fate;
  now: Listed;
  was?: Listed | null;
}

function fateOf({ now, was }: Change): Fate {
  if (!was) return "added";
  if (was.removed) return "removed";
  if (!was.listed) return "matched";
  return FIELDS.some((field) => now[field] !== was[field]) ? "changed" : "same";
}

function rowsOf({ changes, absent }: Comparison, replace: boolean): Row[] {
  const order = Object.keys(FATES);
  return [
    ...changes.map((change): Row => ({ ...change, fate: fateOf(change) })),
    ...(replace ? absent : []).map((now): Row => ({ now, fate: now.joined ? "stays" : "dropped" })),
  ].sort((a, b) => order.indexOf(a.fate) - order.indexOf(b.fate));
}

interface RosterChangesProps {
  people: Listed[];
  comparison: Comparison | null;
  replace: boolean;
}

/** The people of a list, and beside each what the list does to the session. */
export function RosterChanges({ people, comparison, replace }: RosterChangesProps): ReactNode {
  const rows = comparison
    ? rowsOf(comparison, replace)
    : people.map((now): Row => ({ now, fate: "added" }));
  const isFirstList = rows.every(({ fate }) => fate === "added");
  const count = (...fates: Fate[]): number =>
    rows.filter(({ fate }) => fates.includes(fate)).length;
  return (
    <>
      {!isFirstList && (
        <p role="status" className="text-sm font-medium">
          {`${count("added")} added, ${count("changed", "matched")} changed, ${count("dropped")} dropped`}
        </p>
      )}
      <ChangesTable
        headings={{ name: "Name", email: "E-mail", group: "Group" }}
        rows={rows.map(({ fate, now, was }) => ({
          now,
          was,
          fate: isFirstList ? "" : FATES[fate],
          struck: fate === "dropped",
        }))}
      />
    </>
  );
}
