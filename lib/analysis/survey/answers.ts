import { alphabetical } from "@/lib/engine/phrase";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import { FEWEST_RATERS, SCALE, type Answers, type Question } from "@/lib/sessions/survey/form";

export interface Answer {
  tableId: string;
  personId: string;
  /** Among all of the session's wordings, from 1. */
  number: number;
  question: Question;
  answer: string | number;
  at: number;
}

export interface Tally {
  question: Question;
  /** For a scale: how many chose each point. Null while so few have that it would tell who. */
  counts: number[] | null;
  /** In alphabetical order, which tells nothing of who wrote them. */
  texts: string[];
}

export async function answersIn(session: LiveSession, activity: Activity): Promise<Answer[]> {
  if (![...session.participants.values()].some(({ surveys }) => surveys.length > 0)) return [];
  const responses = await session.surveys.responsesTo(activity.id);
  return responses.flatMap(({ tableId, participantId: personId, answers, at }) =>
    session.questions.flatMap((question, index) => {
      const answer = (answers as Answers)[question.id];
      if (answer === undefined) return [];
      return [{ tableId, personId, number: index + 1, question, answer, at: at.getTime() }];
    }),
  );
}

/** One for each wording that was answered. */
export async function talliesOf(session: LiveSession, activity: Activity): Promise<Tally[]> {
  const answers = (await answersIn(session, activity)).sort((a, b) => a.number - b.number);
  const questions = new Map(answers.map(({ question }) => [question.id, question]));
  return [...questions.values()].map((question) => {
    const given = answers.filter((each) => each.question === question).map(({ answer }) => answer);
    const counts = SCALE.map((point) => given.filter((answer) => answer === point).length);
    return {
      question,
      counts: given.length < FEWEST_RATERS ? null : counts,
      texts: given.filter((answer) => typeof answer === "string").sort(alphabetical),
    };
  });
}
