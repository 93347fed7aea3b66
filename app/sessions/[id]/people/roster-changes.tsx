import type { ReactNode } from "react";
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
      <div
        role="region"
        aria-label="Preview"
        tabIndex={0}
        className="max-h-[40dvh] overflow-auto rounded-lg border"
      >
        <table className="w-full text-left text-sm [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5">
          <thead className="sticky top-0 bg-well">
            <tr>
              <th>Name</th>
              <th>E-mail</th>
              <th>Group</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {rows.map(({ fate, now, was }, index) => (
              <tr key={index} className="align-top">
                {FIELDS.map((field) => (
                  <td key={field} className={field === "name" ? "font-medium" : "text-soft"}>
                    {was?.[field] && was[field] !== now[field] && (
                      <del translate="no" className="block font-normal text-soft">
                        <span className="sr-only">Was </span>
                        <bdi>{was[field]}</bdi>
                      </del>
                    )}
                    <bdi translate="no" className={fate === "dropped" ? "line-through" : ""}>
                      {now[field]}
                    </bdi>
                    {field === "name" && !isFirstList && FATES[fate] && (
                      <span className="ml-2 inline-block rounded-full bg-call px-2 text-xs font-normal">
                        {FATES[fate]}
                      </span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
