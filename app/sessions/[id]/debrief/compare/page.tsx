import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession, signedInInstructor } from "@/app/_auth/instructor";
import { listActivities } from "@/lib/analysis/activities";
import { compareActivities } from "@/lib/analysis/compare/comparison";
import { namingOf } from "@/lib/sessions/privacy/naming";
import { isExperiment } from "@/lib/analysis/compare/groups";
import { rivalsOf } from "@/lib/analysis/compare/rivals";
import { runtime } from "@/lib/server/runtime";
import { listSessions } from "@/lib/sessions/listing";
import type { PageParams } from "@/app/_ui/page/params";
import { findSubject } from "../subject";
import { ComparePage } from "./compare-page";
import { findRival } from "./rival";

export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const { id } = await params;
  const session = await requireOwnSession(id);
  const query = await searchParams;
  const { debrief } = (await findSubject(session, query)) ?? notFound();
  const { number, game, tables } = debrief.activity;

  const { db } = runtime();
  const games = (await listActivities(db, id)).map((activity) => activity.game);
  // A paired device has this session and no other.
  const instructorId = await signedInInstructor();
  const sessions = instructorId ? await listSessions(db, instructorId) : [];
  const rivals = rivalsOf({ id, games }, number, sessions);
  const experiment = isExperiment(game, tables);
  const key = query.with ?? (experiment ? undefined : rivals[0]?.key);
  const rival = key === undefined ? null : ((await findRival(debrief, key)) ?? notFound());
  return (
    <ComparePage
      place={{ sessionId: id, activity: number, table: null }}
      subject={games.length > 1 ? `game ${number}, ${game.about.title}` : game.about.title}
      experiment={experiment}
      rivals={rivals}
      chosen={rival && `${rival.session.row.id}.${rival.activity.number}`}
      comparison={
        rival || experiment
          ? compareActivities(debrief, rival, namingOf(debrief.session.row))
          : null
      }
    />
  );
}
