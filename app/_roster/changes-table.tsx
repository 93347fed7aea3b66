import type { ReactNode } from "react";

export interface ChangeRow<Field extends string> {
  now: Record<Field, string | null>;
  was?: Record<Field, string | null> | null;
  /** What the list does to them. */
  fate?: string;
  struck?: boolean;
}

interface ChangesTableProps<Field extends string> {
  /** Each column's heading. The first is the name's. */
  headings: Partial<Record<Field, string>>;
  rows: ChangeRow<Field>[];
}

/** The people of a list, with what was there before struck out. */
export function ChangesTable<Field extends string>({
  headings,
  rows,
}: ChangesTableProps<Field>): ReactNode {
  const fields = Object.keys(headings) as Field[];
  return (
    <div
      role="region"
      aria-label="Preview"
      tabIndex={0}
      className="max-h-[40dvh] overflow-auto rounded-lg border"
    >
      <table className="w-full text-left text-sm [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5">
        <thead className="sticky top-0 bg-well">
          <tr>
            {fields.map((field) => (
              <th key={field}>{headings[field]}</th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map(({ fate, struck, now, was }, index) => (
            <tr key={index} className="align-top">
              {fields.map((field, column) => (
                <td key={field} className={column === 0 ? "font-medium" : "text-soft"}>
                  {was?.[field] && was[field] !== now[field] && (
                    <del translate="no" className="block font-normal text-soft">
                      <span className="sr-only">Was </span>
                      <bdi>{was[field]}</bdi>
                    </del>
                  )}
                  <bdi translate="no" className={struck ? "line-through" : ""}>
                    {now[field]}
                  </bdi>
                  {column === 0 && fate && (
                    <span className="ml-2 inline-block rounded-full bg-call px-2 text-xs font-normal whitespace-nowrap">
                      {fate}
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
