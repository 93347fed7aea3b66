import { z } from "zod";
import { isDuplicate } from "@/lib/db/errors";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Table } from "@/lib/tables/table";
import { storable } from "../names";
import type { Activity, LiveSession } from "../live-session";
import { LONGEST_ANSWER, MOST_QUESTIONS, SCALE, type Answers, type SurveyForm } from "./form";
import { askedQuestions } from "./questions";
import { playersAt, sentSurvey, type SentSurvey } from "./ratings";

/** Far more than have ever sat at one table. */
const MOST_RATINGS = 100;

const score = z.literal(SCALE);
const typed = z
  .string()
  .max(LONGEST_ANSWER, `An answer can have ${LONGEST_ANSWER} characters at most.`)
  .transform(storable);

export const responseSchema = z.object({
  ratings: z
    .array(z.object({ player: z.int().min(0), influence: score, respect: score, trust: score }))
    .max(MOST_RATINGS),
  answers: z
    .array(z.object({ question: z.string(), answer: z.union([score, typed]) }))
    .max(MOST_QUESTIONS),
});

export type SurveyResponse = z.infer<typeof responseSchema>;

/** The table, if this person sat at it and its game is over. */
function endedTable(activity: Activity, number: number, personId: string): Result<Table> {
  const table = activity.tables.find((each) => each.number === number);
  if (!table?.occupancy.stints.some(({ person }) => person === personId))
    return refuse("You did not play at that table.");
  return table.isOver ? accept(table) : refuse("The survey opens when your game has ended.");
}

export interface Respondent {
  session: LiveSession;
  activity: Activity;
  table: number;
  personId: string;
}

export function surveyForm(respondent: Respondent): Result<SurveyForm> {
  const { session, activity, personId } = respondent;
  const found = endedTable(activity, respondent.table, personId);
  if (!found.ok) return found;
  const players = playersAt(found.value);
  if (!sentSurvey(session, found.value, personId)) session.surveys.opened(personId);
  // Someone who sat at two tables rates both, and answers the instructor once.
  const answered = activity.tables.some((table) => sentSurvey(session, table, personId));
  return accept({
    key: `${found.value.id}-${players.findIndex(({ id }) => id === personId)}`,
    game: activity.game.about.title,
    mates: players.flatMap(({ id, seat }, player) =>
      id === personId || session.participants.get(id)?.removed
        ? []
        : [{ player, seat, name: session.nameOf(id) }],
    ),
    questions: answered ? [] : askedQuestions(session),
  });
}

/** An answer to a question that has since been reworded is kept, under the words that were shown. */
function checkAnswers(session: LiveSession, sent: SurveyResponse["answers"]): Result<Answers> {
  const kinds = new Map(session.questions.map(({ id, kind }) => [id, kind]));
  const fits = ({ question, answer }: (typeof sent)[number]): boolean =>
    kinds.get(question) === (typeof answer === "number" ? "scale" : "text");
  if (!sent.every(fits)) return refuse("An answer fits none of the questions. Reload the page.");
  const given = sent.filter(({ answer }) => answer !== "");
  return accept(Object.fromEntries(given.map(({ question, answer }) => [question, answer])));
}

/** The first response stands. A second, from a retry or another tab, is taken and changes nothing. */
export async function respond(respondent: Respondent, sent: SurveyResponse): Promise<Result> {
  const { session, activity, personId } = respondent;
  const found = endedTable(activity, respondent.table, personId);
  if (!found.ok) return found;
  const table = found.value;
  const players = playersAt(table);
  const ratings = sent.ratings.flatMap(({ player, ...scores }) => {
    const of = players[player]?.id;
    return of && of !== personId ? [{ of, ...scores }] : [];
  });
  if (new Set(ratings.map(({ of }) => of)).size < sent.ratings.length)
    return refuse("Rate each of your table-mates once at most. Reload the page.");
  const answers = checkAnswers(session, sent.answers);
  if (!answers.ok) return answers;

  const where = { id: personId };
  const at = new Date();
  const survey: SentSurvey = { table: table.id, at: at.getTime(), ratings };
  const response = { tableId: table.id, participantId: personId, answers: answers.value, at };
  await session.change((writer) =>
    writer.saveParticipants(async (db) => {
      const saved = await db
        .$transaction([
          db.surveyResponse.create({ data: response }),
          // This fails, and undoes the other, for someone who was erased meanwhile.
          db.participant.update({
            where: { ...where, erased: false },
            data: { surveys: { push: survey } },
          }),
        ])
        .catch((error: unknown) => {
          if (!isDuplicate(error)) throw error;
        });
      session.surveys.sent(personId);
      return [saved?.[1] ?? (await db.participant.findUniqueOrThrow({ where }))];
    }),
  );
  return DONE;
}
