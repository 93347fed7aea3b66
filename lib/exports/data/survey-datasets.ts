// The survey's two files. Only a live class has them.

import type { Dataset, Row } from "@/lib/engine/report/report";
import type { LiveSession } from "@/lib/sessions/live-session";
import { isWithheld } from "@/lib/sessions/privacy/consent";
import { playerAt, playersAt, sentSurvey } from "@/lib/sessions/survey/ratings";
import type { Table } from "@/lib/tables/table";
import type { Answer } from "@/lib/analysis/survey/answers";
import type { TableExportData } from "../export-data";

export interface SurveyRows {
  ratings: Row[];
  answers: Row[];
}

interface Disclosure {
  nameOf(personId: string): string;
  /** Research data has no typed text, and nothing from or about anyone who is withheld from it. */
  research: boolean;
}

/** The survey's rows for one table, and in research data the seats to leave out of the game's. */
export function peopleRows(
  session: LiveSession,
  table: Table,
  answers: Answer[],
  how: Disclosure,
): Pick<TableExportData, "survey" | "withheld"> {
  const survey = surveyRows(session, table, answers, how);
  if (!how.research) return { survey };
  const withheld = table.occupancy.stints.filter(({ person }) => isWithheld(session, person));
  return { survey, withheld: withheld.map(({ seat }) => seat) };
}

function surveyRows(
  session: LiveSession,
  table: Table,
  answers: Answer[],
  how: Disclosure,
): SurveyRows {
  const goesIn = (personId: string): boolean => !how.research || !isWithheld(session, personId);
  const seatOf = (personId: string): number | null => playerAt(table, personId)?.seat ?? null;
  return {
    ratings: playersAt(table).flatMap(({ id, seat }) => {
      const { ratings = [], at = null } = sentSurvey(session, table, id) ?? {};
      return ratings
        .filter(({ of }) => goesIn(id) && goesIn(of))
        .map(({ of, ...scores }) => ({
          from: seat,
          to: seatOf(of),
          from_participant: how.nameOf(id),
          to_participant: how.nameOf(of),
          ...scores,
          at,
        }));
    }),
    answers: answers
      .filter(({ tableId, personId }) => tableId === table.id && goesIn(personId))
      .map(({ personId, number, question, answer, at }) => ({
        seat: seatOf(personId),
        participant: how.nameOf(personId),
        question: number,
        kind: question.kind,
        wording: how.research ? null : question.text,
        scale: typeof answer === "number" ? answer : null,
        text: !how.research && typeof answer === "string" ? answer : null,
        at,
      })),
  };
}

const RATED = "from 1 (very little) to 5 (very much).";

export function surveyDatasets(tables: TableExportData[]): Dataset[] {
  if (!tables.some(({ survey }) => survey)) return [];
  const rows = new Map(tables.map(({ record, survey }) => [record.number, survey]));
  return [
    {
      file: "ratings.csv",
      columns: {
        from: "The seat of the person who gave the rating.",
        to: "The seat of the person who was rated.",
        from_participant: "Who gave it. A seat that changed hands had more than one person.",
        to_participant: "Who was rated.",
        influence: `How much they shaped what happened, ${RATED}`,
        respect: `How much the giver respected them, ${RATED}`,
        trust: `How far the giver could trust them, ${RATED}`,
      },
      rows: ({ number }) => rows.get(number)?.ratings ?? [],
    },
    {
      file: "answers.csv",
      columns: {
        seat: "The seat of the person who answered.",
        participant: "Who answered.",
        question:
          "The instructor's question, numbered in its session. A new wording has a new number.",
        kind: "scale or text.",
        wording: "The question as it was shown. Empty in a pseudonymous export.",
        scale: "The answer on a scale, from 1 (strongly disagree) to 5 (strongly agree).",
        text: "The typed answer. Empty in a pseudonymous export.",
      },
      rows: ({ number }) => rows.get(number)?.answers ?? [],
    },
  ];
}
