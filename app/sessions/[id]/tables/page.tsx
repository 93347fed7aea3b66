import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { botStyles } from "@/lib/engine/bots/bot";
import { runtime } from "@/lib/server/runtime";
import { isSessionReachableFromHome } from "@/lib/sessions/joining/from-home";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { lessonFor } from "@/lib/sessions/lesson/overview";
import { scenariosLaunched } from "@/lib/sessions/lesson/played";
import { partnersSoFar } from "@/lib/sessions/seating/past-partners";
import { storedPlanOf } from "@/lib/sessions/seating/stored-plan";
import type { PageParams } from "@/app/_ui/page/params";
import { TablesStep } from "./tables-step";

export default async function TablesPage({ params }: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const { db } = runtime();
  const offered = await session.scenarios();
  return (
    <TablesStep
      offers={offered.map(({ id, game }) => ({
        id,
        about: game.about,
        fields: game.optionFields,
        botStyles: botStyles(game),
      }))}
      played={await scenariosLaunched(db, session.row.id)}
      stored={readLaunchSettings(session.row.launchSettings, offered)}
      storedPlan={storedPlanOf(session)}
      storedLesson={lessonFor(session, offered)}
      met={await partnersSoFar(db, session)}
      reach={{
        inCourse: session.row.courseId !== null,
        fromHome: isSessionReachableFromHome(session, runtime().network()),
      }}
    />
  );
}
