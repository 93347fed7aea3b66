import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { replayOf, stepsCued } from "@/lib/analysis/replay";
import { tableScene } from "@/lib/live/table-scene";
import { shownNames } from "@/lib/sessions/privacy/pseudonyms";
import { recordOf } from "@/lib/tables/records";
import type { PageParams } from "@/app/_ui/page/params";
import { addressOf } from "../address";
import { findSubject } from "../subject";
import { Replay } from "./replay";

export default async function ReplayPage({
  params,
  searchParams,
}: PageParams<"id">): Promise<ReactNode> {
  const sessionId = (await params).id;
  const session = await requireOwnSession(sessionId);
  const query = await searchParams;
  const subject = await findSubject(session, query);
  if (!subject?.table) notFound();

  const { table, debrief } = subject;
  // The console may be mirrored to people who are still playing this very game.
  const reader = table.secretsAreOut ? "instructor" : "public";
  const { occupants, seatChanges, userTexts } = tableScene(
    session,
    table,
    reader,
    shownNames(session),
  );
  const steps = replayOf(table.game, recordOf(table, session.nameOf), reader);
  const cue = query.events
    ? { events: `${query.events}`.split("-").map(Number) }
    : { turn: Number(query.turn) };
  return (
    <Replay
      game={table.game.about.id}
      table={table.number}
      cast={{ occupants, seatChanges, userTexts, me: null }}
      steps={steps}
      cued={stepsCued(steps, cue)}
      secrets={table.secretsAreOut}
      back={addressOf({ sessionId, activity: debrief.activity.number, table: table.number })}
    />
  );
}
