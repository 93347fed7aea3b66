import type { Activity as ActivityRow } from "@/lib/db/generated/client";
import { buildGame } from "@/lib/games/registry";
import type { Activity, SessionServices } from "./live-session";

export async function readActivity(
  { store }: SessionServices,
  row: ActivityRow,
): Promise<Activity> {
  const { id, number, scenario } = row;
  const game = buildGame(row);
  return { id, number, scenario, game, tables: await store.load(id, game) };
}
