import type { ReactNode } from "react";
import type { LinkedCaller } from "@/app/_auth/student";
import { homeworkScreen } from "@/lib/live/homework-screen";
import { runtime } from "@/lib/server/runtime";
import { assignmentsOf } from "@/lib/sessions/lesson/homework";
import { GameHomework } from "./game-homework";

/** What a student is to do before the class, game by game. */
export async function Homework({
  caller: { session, person },
}: {
  caller: LinkedCaller;
}): Promise<ReactNode> {
  const assignments = await assignmentsOf(runtime().db, session, person);
  return assignments.map((assignment) => (
    <GameHomework
      key={assignment.scenario}
      sessionId={session.row.id}
      homework={homeworkScreen(session, person, assignment)}
    />
  ));
}
