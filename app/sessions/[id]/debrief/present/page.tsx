import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { FrameMaker } from "@/lib/live/frames";
import { presenterSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";
import { findSubject } from "../subject";
import { Presenter } from "./presenter";

export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const sessionId = (await params).id;
  const session = await requireOwnSession(sessionId);
  const { debrief } = (await findSubject(session, await searchParams)) ?? notFound();
  const { number } = debrief.activity;
  const { decks } = runtime();
  // Moves may have been made, and surveys answered, since this page was last open.
  decks.expire(session, number);
  return (
    <Presenter
      key={number}
      place={{ sessionId, activity: number, table: null }}
      first={new FrameMaker(presenterSource(session, decks, number)).next()}
    />
  );
}
