import type { Table } from "@/lib/tables/table";
import { consentRequest } from "../privacy/consent";
import type { Room } from "../room";
import type { AfterGame } from "./form";
import { peopleAt, sentSurvey } from "./ratings";

/** Someone who played only bots has nobody to rate. */
export function hasSurvey(room: Room, table: Table): boolean {
  return peopleAt(room, table).length > 1 || room.session.askedQuestions.length > 0;
}

/** Nothing is offered to someone who is playing. */
export function afterGame(room: Room, personId: string): AfterGame {
  const { activity } = room;
  const nothing = { survey: null, report: false, consent: null };
  if (room.tableOf(personId)?.table.isOver === false) return nothing;
  const consent = consentRequest(room, personId);
  if (!activity) return { ...nothing, consent };
  const ended = activity.tables
    .map(({ table }) => table)
    .filter(({ isOver, stints }) => isOver && stints.some(({ person }) => person === personId));
  const unanswered = ended.find(
    (table) => hasSurvey(room, table) && !sentSurvey(room, table, personId),
  );
  return {
    survey: unanswered ? { activity: activity.number, table: unanswered.number } : null,
    report: room.session.releasedReports.some(
      (number) => number < activity.number || ended.length > 0,
    ),
    consent,
  };
}
