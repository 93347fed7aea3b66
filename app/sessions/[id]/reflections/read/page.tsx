import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession, signedInSession } from "@/app/_auth/instructor";
import type { PageParams } from "@/app/_ui/page/params";
import { resultInFull } from "@/lib/courses/term/result-words";
import { playedGames } from "@/lib/courses/term/played-games";
import { runtime } from "@/lib/server/runtime";
import { papersOf } from "@/lib/sessions/reflection/marking";
import { Reader } from "./reader";

export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const { id } = (await requireOwnSession((await params).id)).row;
  const session = (await signedInSession(id)) ?? notFound();
  const { reflectionDue, reflectionQuestion, reflectionOutOf, marksReturned, timeZone } =
    session.row;
  if (!reflectionDue) redirect(`/sessions/${id}/reflections`);
  const games = await playedGames(runtime().sessions, id);
  const papers = (await papersOf(runtime().db, session)).map((paper) => ({
    ...paper,
    results: games.flatMap(({ results }) => results.get(paper.person) ?? []).map(resultInFull),
  }));
  const { person } = await searchParams;
  return (
    <Reader
      {...{ papers, timeZone }}
      sessionId={id}
      question={reflectionQuestion ?? ""}
      outOf={reflectionOutOf}
      returned={marksReturned}
      first={papers.find((paper) => paper.person === person)?.person}
    />
  );
}
