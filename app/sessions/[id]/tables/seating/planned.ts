import type { PlannedTable } from "@/lib/sessions/launch/launch-class";
import type { Tables } from "@/lib/sessions/seating/plan";

/** Tables as the server takes them. */
export function planned(tables: Tables<{ id: string }>): PlannedTable[] {
  return [...tables].map(([number, people]) => ({ number, people: people.map(({ id }) => id) }));
}
