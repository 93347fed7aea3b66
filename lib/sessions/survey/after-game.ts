import type { Table } from "@/lib/tables/table";
import { consentRequest } from "../privacy/consent";
import type { Room } from "../live-session";
import type { AfterGame } from "./form";
import { playedTables } from "./open-surveys";
import { peopleAt, sentSurvey } from "./ratings";

/** Someone who played only bots has nobody to rate. */
export function hasSurvey(room: Room, table: Pick<Table, "stints">): boolean {
  return peopleAt(room, table).length > 1 || room.session.askedQuestions.length > 0;
}

/** Nothing is offered to someone who is playing. */
export function afterGame(room: Room, personId: string): AfterGame {
  const { activity } = room;
  const nothing = { survey: null, report: false, consent: null };
  if (room.tableOf(personId)?.table.isOver === false) return nothing;
  const consent = consentRequest(room, personId);
  if (!activity) return { ...nothing, consent };
  const satAt = ({ stints }: Pick<Table, "stints">): boolean =>
    stints.some(({ person }) => person === personId);
  const ended = playedTables(
    activity.number,
    activity.tables.map(({ table }) => table).filter(satAt),
  );
  const earlier = room.surveys.tablesBefore(activity.number).filter(satAt);
  const unanswered = [...ended, ...earlier].find(
    (table) => hasSurvey(room, table) && !sentSurvey(room, table, personId),
  );
  return {
    survey: unanswered ? { ...unanswered.place, earlier: !ended.includes(unanswered) } : null,
    report: room.session.releasedReports.some(
      (number) => number < activity.number || ended.length > 0,
    ),
    consent,
  };
}
