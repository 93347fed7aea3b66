import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { linkedParticipant } from "@/app/_auth/student";
import type { PageParams } from "@/app/_ui/page/params";
import { practiseAtHome } from "@/lib/practice/at-home";
import { runtime } from "@/lib/server/runtime";
import { HomePractice } from "./home-practice";

export const metadata: Metadata = { title: "Practice" };

export default async function PracticePage({
  params,
  searchParams,
}: PageParams<"session">): Promise<ReactNode> {
  const { session, person } = (await linkedParticipant((await params).session)) ?? redirect("/me");
  const game = String((await searchParams).game);
  const opening = await practiseAtHome(runtime().db, session, person, { game, moves: [] });
  if (!opening.ok) redirect(`/me/${session.row.id}`);
  return <HomePractice sessionId={session.row.id} game={game} opening={opening.value} />;
}
