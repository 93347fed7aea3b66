import { Link } from "@/app/_ui/controls/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { managedSession, requireOwnSession } from "@/app/_auth/instructor";
import { listActivities } from "@/lib/analysis/activities";
import type { Debrief } from "@/lib/analysis/debrief";
import { counterparts } from "@/lib/analysis/pool";
import { debriefSource } from "@/lib/live/debrief-source";
import { FrameMaker } from "@/lib/live/frames";
import { runtime } from "@/lib/server/runtime";
import { hasReflections } from "@/lib/sessions/reflection/status";
import { isAttended } from "@/lib/tables/records";
import type { PageParams } from "@/app/_ui/page/params";
import { NothingLive } from "../live/nothing-live";
import { addressOf } from "./address";
import { DebriefPage } from "./debrief-page";
import type { PoolChoice } from "./pool-switch";
import { findSubject } from "./subject";

export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const sessionId = (await params).id;
  const session = await requireOwnSession(sessionId);
  if (!session.activity) {
    const survey = (
      <Link
        href={`/sessions/${sessionId}/debrief/survey`}
        className="text-sm font-medium underline"
      >
        Add survey questions, or ask for research consent
      </Link>
    );
    return <NothingLive also={survey}>Charts appear here once a game has begun</NothingLive>;
  }

  const { debrief, table } = (await findSubject(session, await searchParams)) ?? notFound();
  const place = { sessionId, activity: debrief.activity.number, table: table?.number ?? null };
  return (
    <DebriefPage
      key={addressOf(place)}
      place={place}
      activities={await listActivities(runtime().db, sessionId)}
      tableNumbers={debrief.activity.tables.map(({ number }) => number)}
      attended={debrief.activity.tables.some(isAttended)}
      pool={await poolChoice(debrief)}
      hasReflections={hasReflections(session.row)}
      first={new FrameMaker(debriefSource(debrief, table)).next()}
    />
  );
}

async function poolChoice({ session, activity }: Debrief): Promise<PoolChoice | null> {
  const others = await counterparts(runtime().db, session, activity);
  if (others.length === 0 || !(await managedSession(session.row.id))) return null;
  return {
    sections: others.flatMap((other) => other.session.section ?? []),
    on: session.row.pooled.includes(activity.number),
  };
}
