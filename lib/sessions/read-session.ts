// Brings a session in memory up to date with the database.

import type { Activity as ActivityRow } from "@/lib/db/generated/client";
import { buildGame } from "@/lib/games/registry";
import { forgetErased } from "./privacy/forget";
import type { Activity, LiveSession, SessionServices } from "./live-session";

/** Reads its people and its latest activity. False when the session is no longer there. */
export async function readSession(session: LiveSession): Promise<boolean> {
  const { version, services } = session;
  const found = await services.db.session.findUnique({
    where: { id: session.row.id },
    include: {
      participants: { orderBy: { joinedAt: "asc" } },
      activities: { orderBy: { number: "desc" }, take: 1 },
    },
  });
  if (!found) return false;
  await forgetErased(session, found.participants);
  if (session.version !== version) return readSession(session);

  const { participants, activities, ...row } = found;
  session.row = row;
  session.participants.clear();
  for (const person of participants) session.participants.set(person.id, person);
  const [latest] = activities;
  if (latest && latest.id !== session.activity?.id)
    await session.run(await readActivity(services, latest));
  session.changed(session.participants.keys());
  return true;
}

export async function readActivity(
  { store }: SessionServices,
  row: ActivityRow,
): Promise<Activity> {
  const { id, number, scenario } = row;
  const game = buildGame(row);
  return { id, number, scenario, game, tables: await store.load(id, game) };
}
