// A first game is its rules and its view. Everything else has a default here.

import { z, type ZodType } from "zod";
import type { About, Game, GameTypes, Outcome } from "./game";
import { whoAll, type Line, type Phrase } from "./phrase";
import { plainLesson } from "./report/lesson";
import type { Report } from "./report/report";
import { refuse } from "./result";
import { withheldUntil } from "./reveal";

type Needed = "initial" | "evolve" | "begin" | "answer" | "prompts" | "outcome" | "view";

/** With `roles` and no `seats`, a table has one seat for each role. */
export type GameDefinition<T extends GameTypes> = Pick<Game<T>, Needed> &
  Partial<Omit<Game<T>, "about" | "report">> & {
    about: About | (Omit<About, "seats"> & { roles: string[] });
    report?: Partial<Report<T>>;
  };

const none = (): never[] => [];
const nothing = (): null => null;

export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): Game<T> {
  const count = definition.about.roles?.length ?? 0;
  const about = { seats: { min: count, max: count, preferred: [count] }, ...definition.about };
  const { roles } = about;
  const round = definition.round ?? (() => 1);
  const report: Report<T> = {
    turns: definition.turn ?? round,
    endings: {},
    identity: roles && ((_, seat) => ({ role: roles[seat - 1] ?? null })),
    datasets: [],
    interactions: none,
    moments: none,
    polls: none,
    charts: none,
    playerReport: () => ({ panels: [], habits: [], prompts: [] }),
    objectiveMeasures: () => ({}),
    findings: none,
    lesson: plainLesson(about.teaches),
    measures: [],
    ...definition.report,
  };
  const { reveal } = definition;
  return {
    options: z.object({}) as ZodType<T["options"]>,
    optionFields: [],
    acts: z.never(),
    act: () => refuse("This game has no such move."),
    values: nothing,
    timers: none,
    expire: nothing,
    callLastRound: nothing,
    talk: () => ({ open: true, inPrivate: false, team: null }),
    notice: nothing,
    word: (notice) => notice as Line,
    caption: (_, outcome) =>
      outcome
        ? { stage: "Game over", doing: whoWon(outcome) }
        : { stage: "In play", doing: "Waiting for a move" },
    progress: () => ({ share: 0, text: "No result" }),
    awaited: none,
    bots: {},
    ...definition,
    about,
    round,
    report: reveal ? withheldUntil(reveal.isDone, report) : report,
  };
}

const whoWon = ({ winners }: Outcome): Phrase => `${whoAll(winners) || "Nobody"} won`;
