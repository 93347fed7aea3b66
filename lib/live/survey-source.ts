import { alphabetical } from "@/lib/engine/phrase";
import { EVERYTHING, type Activity, type LiveSession } from "@/lib/sessions/live-session";
import { countConsent } from "@/lib/sessions/privacy/consent";
import type { ConsentCount } from "@/lib/sessions/privacy/terms";
import { hasSurvey } from "@/lib/sessions/survey/after-game";
import { peopleAt, sentSurvey } from "@/lib/sessions/survey/ratings";
import type { Source } from "./frames";

export interface TableProgress {
  number: number;
  over: boolean;
  /** False for a lone player with no questions to answer. */
  surveyed: boolean;
  /** In alphabetical order and without seats, so that no name can be matched to a pseudonym. */
  players: { id: string; name: string; answered: boolean }[];
}

export interface SurveyScreen {
  released: boolean;
  /** Those at which a person sat. */
  tables: TableProgress[];
  consent: { terms: string | null; count: ConsentCount };
}

export function surveySource(session: LiveSession, activity: Activity): Source<SurveyScreen> {
  return {
    screen: () => ({
      released: session.row.releasedReports.includes(activity.number),
      tables: activity.tables
        .filter((table) => peopleAt(session, table).length > 0)
        .map((table) => ({
          number: table.number,
          over: table.isOver,
          surveyed: hasSurvey(session, table),
          players: peopleAt(session, table)
            .map(({ id }) => ({
              id,
              name: session.nameOf(id),
              answered: sentSurvey(session, table, id) !== undefined,
            }))
            .sort((a, b) => alphabetical(a.name, b.name)),
        })),
      consent: { terms: session.row.consentTerms, count: countConsent(session) },
    }),
    watch: (onChange) => session.watch(EVERYTHING, onChange),
    gapMs: 1000,
    tickMs: 5000,
  };
}
