import { redirect } from "next/navigation";
import { requireOwnSession } from "@/app/_auth/instructor";
import type { PageParams } from "@/app/_ui/page/params";

/** Opens a session at the step that it has reached. */
export default async function SessionPage({ params }: PageParams<"id">): Promise<never> {
  const { id } = await params;
  const { tables } = await requireOwnSession(id);
  if (tables.length === 0) redirect(`/sessions/${id}/lobby`);
  redirect(`/sessions/${id}/${tables.every(({ table }) => table.isOver) ? "debrief" : "live"}`);
}
