import type { Table } from "@/lib/tables/table";
import { consentRequest } from "../privacy/consent";
import type { LiveSession } from "../live-session";
import { isOpenInClass } from "../reflection/status";
import type { AfterGame } from "./form";
import { playedTables } from "./open-surveys";
import { peopleAt, sentSurvey } from "./ratings";

/** Someone who played only bots has nobody to rate. */
export function hasSurvey(session: LiveSession, table: Pick<Table, "occupancy">): boolean {
  return peopleAt(session, table).length > 1 || session.row.askedQuestions.length > 0;
}

/** Nothing is offered to someone who is playing. */
export function afterGame(session: LiveSession, personId: string): AfterGame {
  const { activity } = session;
  const nothing = { survey: null, report: false, reflection: false, consent: null };
  if (session.tableOf(personId)?.table.isOver === false) return nothing;
  const consent = consentRequest(session, personId);
  const reflection = isOpenInClass(session.row);
  if (!activity) return { ...nothing, reflection, consent };
  const satAt = ({ occupancy }: Pick<Table, "occupancy">): boolean =>
    occupancy.stints.some(({ person }) => person === personId);
  const ended = playedTables(
    activity.number,
    activity.tables.map(({ table }) => table).filter(satAt),
  );
  const earlier = session.surveys.tablesBefore(activity.number).filter(satAt);
  const unanswered = [...ended, ...earlier].find(
    (table) => hasSurvey(session, table) && !sentSurvey(session, table, personId),
  );
  return {
    survey: unanswered ? { ...unanswered.place, earlier: !ended.includes(unanswered) } : null,
    report: session.row.releasedReports.some(
      (number) => number < activity.number || ended.length > 0,
    ),
    reflection,
    consent,
  };
}
