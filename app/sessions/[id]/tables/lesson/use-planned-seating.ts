import { pick } from "es-toolkit";
import { useState } from "react";
import { toast } from "@/app/_ui/controls/toasts";
import { useWorkedOut } from "@/app/_ui/hooks/use-worked-out";
import type { About } from "@/lib/engine/game";
import type { ParticipantView } from "@/lib/live/console/console-screen";
import type { PlannedGame } from "@/lib/sessions/lesson/lesson";
import {
  forTheList,
  forToday,
  withFewestBots,
  withMoves,
  withSeatsKept,
} from "@/lib/sessions/lesson/places";
import { botsPlanned, type Places, type Terms } from "@/lib/sessions/seating/mending/mend";
import { hasRoleFor } from "@/lib/sessions/seating/mending/vacancies";
import { tablesBy, type Tables } from "@/lib/sessions/seating/plan";
import { remarksOnMending } from "@/lib/sessions/seating/remarks";
import { useConsole } from "../../console";
import { castingOf } from "../seating/casting";
import { studentOf, type Seating, type Student } from "../seating/use-seating";
import type { LessonHandle } from "./use-lesson";

export type View = "list" | "today";

export interface PlannedSeating extends Seating {
  view: View;
  setView(view: View): void;
  /** How many the view of today has. */
  present: number;
  /** Null unless the instructor has adjusted today's tables. */
  undoAdjustments: (() => void) | null;
}

export interface PlannedTerms {
  lesson: LessonHandle;
  game: PlannedGame;
  tables: Places;
  terms: Terms;
  about: About;
  onApart: (apart: string[][]) => void;
}

/** A planned game's tables: for the whole list, or mended round those who are here. */
export function usePlannedSeating({
  lesson,
  game,
  tables: stored,
  terms,
  about,
  onApart,
}: PlannedTerms): PlannedSeating {
  const { people, answers } = useConsole();
  const [picked, setView] = useState<View | null>(null);
  const invited = people.filter(({ joinStatus }) => joinStatus !== "removed");
  const idsOf = (some: ParticipantView[]): string[] => some.map(({ id }) => id).sort();

  const onList = idsOf(invited.filter(({ listed }) => listed));
  const plan = useWorkedOut([stored, terms, idsOf(invited), onList], () =>
    forTheList(stored, invited, terms),
  );
  const base = game.today ?? plan;
  const isOnPaper = ({ id }: ParticipantView): boolean =>
    base.paper?.includes(base.at[id] ?? 0) ?? false;
  const here = invited.filter(
    (person) => person.here || (person.joinStatus === "joined" && isOnPaper(person)),
  );
  const { today, evened } = useWorkedOut([base, terms, idsOf(here), game.today !== null], () => {
    const mended = forToday(plan, game.today, here, terms);
    return { today: mended, evened: game.today ? withFewestBots(mended, here, terms) : mended };
  });

  const view = here.some((person) => person.here) ? (picked ?? "today") : "list";
  const shown = view === "list" ? plan : today;
  const seat = (places: Places): Tables<Student> =>
    tablesBy(
      invited.map((person) => studentOf(person, answers)),
      ({ id }) => places.at[id],
    );
  const tables = seat(shown);
  const students = [...tables.values()].flat();

  function save(places: Places): void {
    if (view === "today") return lesson.update(game, { today: withSeatsKept(places, base, terms) });
    lesson.update(game, { tables: places, today: null });
  }

  function place(moves: Places["at"]): boolean {
    const next = withMoves(shown, moves, terms);
    const others = (id: string): Student[] =>
      students.filter((each) => each.id !== id && next.at[each.id] === next.at[id]);
    const third = students.find(({ id }) => id in moves && !hasRoleFor(id, others(id), terms));
    if (third)
      toast(
        `Two at that table have read the same brief as ${third.name}, and a role takes no more.`,
        "problem",
      );
    else save(next);
    return !third;
  }

  const needsItsRoles = about.roles && (game.homework || Object.keys(terms.read).length > 0);
  return {
    view,
    setView,
    present: here.length,
    undoAdjustments:
      view === "today" && game.today ? () => lesson.update(game, { today: null }) : null,
    students,
    invited,
    tables,
    wishes: { ...pick(terms, ["method", "seats", "apart", "met"]), seed: 0 },
    methods: [
      "random",
      "group",
      "new-partners",
      ...(needsItsRoles ? [] : (["on-the-day"] as const)),
    ],
    remarks: view === "today" ? remarksOnMending(students, plan, today, about.roles) : [],
    casting: about.roles
      ? castingOf(about.roles, shown.roles, terms.read, (roles) => save({ ...shown, roles }))
      : null,
    ofTheReady() {
      const ready = here.filter((person) => answers.ready?.[person.id] ?? isOnPaper(person));
      return seat(forToday(plan, game.today, ready, terms));
    },
    setMethod(method) {
      if (method === "on-the-day") lesson.update(game, { tables: null, today: null });
      else if (method !== "table") lesson.update(game, { method });
    },
    setApart: onApart,
    shuffle: view === "list" ? () => lesson.draw(game) : null,
    evenOut:
      view === "today" && botsPlanned(evened, terms) < botsPlanned(today, terms)
        ? () => save(evened)
        : null,
    promise: async () => ((await lesson.settled()) ? tables : null),
    place,
    paper: about.boxed
      ? {
          tables: shown.paper ?? [],
          seats: { ...terms.seats, min: about.seats.min },
          seated: students,
          mark(table, on) {
            const others = shown.paper?.filter((number) => number !== table) ?? [];
            save({ ...shown, paper: on ? [...others, table] : others });
          },
          seat: (person, table) => place({ [person]: table }),
        }
      : null,
  };
}
