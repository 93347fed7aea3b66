import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { botStyles } from "@/lib/engine/bots/bot";
import { runtime } from "@/lib/server/runtime";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { tablesShared } from "@/lib/sessions/seating/past-partners";
import { storedPlanOf } from "@/lib/sessions/seating/stored-plan";
import type { PageParams } from "@/app/_ui/page/params";
import { TablesStep } from "./tables-step";

export default async function TablesPage({ params }: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const offered = await session.scenarios();
  return (
    <TablesStep
      offers={offered.map(({ id, game }) => ({
        id,
        about: game.about,
        fields: game.optionFields,
        botStyles: botStyles(game),
      }))}
      launched={session.activity?.number ?? 0}
      stored={readLaunchSettings(session.row.launchSettings, offered)}
      storedPlan={storedPlanOf(session)}
      met={await tablesShared(runtime().db, session.row.id)}
    />
  );
}
