// All that a student's private link is sent of their homework. No right answer is in it, and no
// brief until they have asked for theirs.

import { pick } from "es-toolkit";
import type { Game } from "@/lib/engine/game";
import type { Check, Primer, Question } from "@/lib/engine/optional/homework";
import { checkOf, type Assignment } from "@/lib/sessions/lesson/homework";
import { roleIn } from "@/lib/sessions/lesson/places";
import { preparedFor } from "@/lib/sessions/lesson/preparation";
import { Rehearsal } from "@/lib/sessions/lesson/rehearsal";
import type { LiveSession, Participant } from "@/lib/sessions/live-session";
import type { Opening } from "@/lib/tables/log/events";
import { foldTable } from "@/lib/tables/log/fold";
import type { SeatScene } from "./screens";
import { seatScene } from "./student-source";

export interface OpenBrief {
  /** Its title. */
  role: string;
  scene: SeatScene;
  content: unknown;
}

export interface HomeworkScreen {
  scenario: string;
  title: string;
  rules: Primer["rules"];
  questions: (Question & Check)[];
  /** Null for a game that has no briefs. */
  brief: OpenBrief | "sealed" | null;
  practised: boolean;
  done: boolean;
}

export function homeworkScreen(
  session: LiveSession,
  person: Participant,
  { scenario, game }: Assignment,
): HomeworkScreen {
  const prepared = preparedFor(person, scenario);
  const role = prepared.opened ? roleIn(game.about.roles ?? [], prepared) : null;
  const id = `homework ${person.id} ${scenario}`;
  return {
    scenario,
    title: game.about.title,
    rules: game.primer?.rules ?? [],
    questions: (game.primer?.questions ?? []).map((question) => ({
      ...pick(question, ["text", "options", "hint"]),
      ...checkOf(question, prepared.tried),
    })),
    brief: !game.preparing
      ? null
      : role === null
        ? "sealed"
        : openBrief(session, game, id, role, prepared.acts),
    ...pick(prepared, ["practised", "done"]),
  };
}

function openBrief(
  session: LiveSession,
  game: Game,
  id: string,
  role: number,
  acts: unknown[],
): OpenBrief {
  const [seat, titles] = [role + 1, game.about.roles ?? []];
  const { events } = Rehearsal.alone(game).repeat(seat, acts);
  const holders = titles.map(() => ({ bot: "random" }));
  const options = game.options.parse({});
  const opening: Opening = { type: "table/opened", options, pace: "off", minutes: null, holders };
  const table = foldTable({ id, number: 1, game }, [
    {
      sequence: 1,
      commandId: "opening",
      by: "instructor",
      seat: null,
      at: 0,
      events: [opening, ...events],
    },
  ]);
  return {
    role: titles[role] ?? "",
    scene: seatScene(session, table, seat),
    content: game.content?.(seat, table.match.state),
  };
}
