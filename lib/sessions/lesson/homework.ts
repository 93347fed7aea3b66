// What a student does through their private link before the class. The server marks all of it.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Game } from "@/lib/engine/game";
import type { Check, MarkedQuestion } from "@/lib/engine/optional/homework";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession, Participant } from "../live-session";
import { lessonOf, type PlannedGame } from "./lesson";
import { placesIn } from "./overview";
import { roleIn } from "./places";
import { scenariosLaunched } from "./played";
import { preparedFor, withPrepared, type Prepared } from "./preparation";
import { Rehearsal } from "./rehearsal";

export const homeworkStepSchema = z.object({
  scenario: z.string().max(100),
  step: z.discriminatedUnion("type", [
    z.object({ type: z.literal("open-brief") }),
    z.object({ type: z.literal("act"), act: z.unknown() }),
    z.object({ type: z.literal("answer"), question: z.int().min(0), option: z.int().min(0) }),
  ]),
});

export type HomeworkStep = z.infer<typeof homeworkStepSchema>["step"];

export const NOT_SET = refuse("This is no longer set as homework.");

export interface Assignment {
  scenario: string;
  game: Game;
  planned: PlannedGame;
}

/**
 * One for each scenario, until that is launched. After that, the brief of the role that someone was
 * to have might be their opponent's.
 */
export async function assignmentsOf(
  db: Database,
  session: LiveSession,
  person: Participant,
): Promise<Assignment[]> {
  const set = lessonOf(session.row).games.filter(({ homework }) => homework);
  if (set.length === 0 || person.removed || session.row.archived) return [];
  const closed = new Set(await scenariosLaunched(db, session.row.id));
  const assignments: Assignment[] = [];
  for (const planned of set) {
    const found = closed.has(planned.game) ? undefined : await session.scenario(planned.game);
    if (found) assignments.push({ scenario: found.id, game: found.game, planned });
    closed.add(planned.game);
  }
  return assignments;
}

/** It takes its turn with a launch, and with a change to the plan. */
export function workOn(
  db: Database,
  session: LiveSession,
  personId: string,
  scenario: string,
  work: (assignment: Assignment, prepared: Prepared) => Result<Partial<Prepared>>,
): Promise<Result> {
  return session.change(async (writer) => {
    const person = session.participants.get(personId);
    const assignments = person ? await assignmentsOf(db, session, person) : [];
    const assignment = assignments.find((each) => each.scenario === scenario);
    if (!person || !assignment) return NOT_SET;
    const change = work(assignment, preparedFor(person, scenario));
    if (!change.ok) return change;
    const preparation = withPrepared(person, scenario, change.value);
    await writer.updateParticipant(personId, { preparation }, []);
    return DONE;
  });
}

/** Taking a step twice, as a retry does, is the same as taking it once. */
export function takeStep(
  db: Database,
  session: LiveSession,
  personId: string,
  { scenario, step }: z.infer<typeof homeworkStepSchema>,
): Promise<Result> {
  return workOn(db, session, personId, scenario, (assignment, prepared) => {
    switch (step.type) {
      case "open-brief":
        return openBrief(session, personId, assignment, prepared);
      case "act":
        return act(assignment.game, prepared, step.act);
      case "answer":
        return answer(assignment.game, prepared, step);
    }
  });
}

type Change = Result<Partial<Prepared>>;

function openBrief(
  session: LiveSession,
  personId: string,
  { game: { about }, planned }: Assignment,
  prepared: Prepared,
): Change {
  const titles = about.roles ?? [];
  const index =
    roleIn(titles, prepared) ?? placesIn(session, planned, about)?.roles[personId] ?? -1;
  const title = titles[index];
  if (title === undefined)
    return refuse("You have no role in this game yet. Tell your instructor.");
  return accept({ role: { index, title }, opened: true });
}

function act(game: Game, prepared: Prepared, sent: unknown): Change {
  const role = roleIn(game.about.roles ?? [], prepared);
  if (role === null || !prepared.opened || !game.preparing) return refuse("Open your brief first.");
  if (prepared.acts.some((earlier) => isDeepStrictEqual(earlier, sent))) return accept({});
  const seat = role + 1;
  const rehearsal = Rehearsal.alone(game).repeat(seat, prepared.acts);
  const taken = rehearsal.act(seat, sent);
  if (!taken.ok) return taken;
  const { state } = rehearsal;
  return accept({
    acts: game.preparing.actsOf(state, seat),
    done: game.preparing.isReady(state, seat),
  });
}

function answer(
  { primer }: Game,
  prepared: Prepared,
  { question, option }: Extract<HomeworkStep, { type: "answer" }>,
): Change {
  const asked = primer?.questions[question];
  const label = asked?.options[option];
  if (!primer || !asked || label === undefined) return refuse("That is not one of the answers.");
  const earlier = checkOf(asked, prepared.tried);
  if (earlier.right || earlier.tried.includes(option)) return accept({});
  const tried = { ...prepared.tried, [asked.text]: [...(prepared.tried[asked.text] ?? []), label] };
  return accept({ tried, done: primer.questions.every((each) => checkOf(each, tried).right) });
}

export function checkOf({ text, options, right }: MarkedQuestion, all: Prepared["tried"]): Check {
  const tried = (all[text] ?? []).map((label) => options.indexOf(label)).filter((at) => at >= 0);
  return { tried, right: tried.some((option) => right.includes(option)) };
}
