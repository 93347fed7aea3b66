import type { PlannedTable } from "@/lib/sessions/launch-class";
import type { Tables } from "@/lib/sessions/plan/plan";

/** Tables as the server takes them. */
export function planned(tables: Tables<{ id: string }>): PlannedTable[] {
  return [...tables].map(([number, people]) => ({ number, people: people.map(({ id }) => id) }));
}
