import type { Activity as ActivityRow } from "@/lib/db/generated/client";
import { buildGame } from "@/lib/games/registry";
import type { TableStore } from "@/lib/tables/log/store";
import type { Activity } from "./live-session";

export async function readActivity(store: TableStore, row: ActivityRow): Promise<Activity> {
  const { id, number, scenario } = row;
  const game = buildGame(row);
  return { id, number, scenario, game, tables: await store.load(id, game) };
}
