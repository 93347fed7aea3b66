import type { ReactNode } from "react";
import { requireOwnRoom } from "@/app/_auth/instructor";
import { botStyles } from "@/lib/engine/bot";
import { GAMES } from "@/lib/games/registry";
import { runtime } from "@/lib/runtime/current";
import { readLaunchSettings } from "@/lib/sessions/launch-settings";
import { tablesShared } from "@/lib/sessions/partners";
import { storedPlanOf } from "@/lib/sessions/plan/stored";
import { TablesStep } from "./tables-step";

export default async function TablesPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const room = await requireOwnRoom((await params).id);
  return (
    <TablesStep
      offers={GAMES.map((game) => ({
        about: game.about,
        fields: game.optionFields,
        botStyles: botStyles(game),
      }))}
      launched={room.activity?.number ?? 0}
      stored={readLaunchSettings(room.session.launchSettings)}
      storedPlan={storedPlanOf(room)}
      met={await tablesShared(runtime().db, room.session.id)}
    />
  );
}
