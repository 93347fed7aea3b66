import { nanoid } from "nanoid";
import { useRef, useState } from "react";
import type { LaunchSettings } from "@/lib/sessions/launch/settings";
import { agendaOf, type Agenda } from "@/lib/sessions/lesson/agenda";
import type { Lesson, PlannedGame } from "@/lib/sessions/lesson/lesson";
import { drawn, parted, termsOf } from "@/lib/sessions/lesson/places";
import type { Places, Terms } from "@/lib/sessions/seating/mending/mend";
import { newSeed } from "@/lib/sessions/seating/mix";
import { peopleAt } from "@/lib/sessions/seating/plan";
import { useConsole } from "../../console";
import type { GameOffer } from "../options/game-picker";
import { useStoredLesson, type StoredLesson } from "./use-stored-lesson";

const USUAL_MINUTES = { briefing: 5, debrief: 20 };

export interface LessonHandle extends StoredLesson {
  agenda: Agenda;
  /** The game whose settings and tables are shown: at first, the next to be played. */
  current: PlannedGame | null;
  show(id: string): void;
  /** How many are on the class list. */
  listed: number;
  termsFor(game: PlannedGame): Terms | null;
  add(): void;
  update(game: PlannedGame, changed: Partial<PlannedGame>): void;
  /** Seats the class list anew. */
  draw(game: PlannedGame): void;
  keepApart(apart: string[][]): void;
}

interface Sources {
  stored: Lesson;
  offers: GameOffer[];
  defaults: LaunchSettings;
  /** The id of the scenario of each game so far. */
  played: string[];
  met: string[][];
  inCourse: boolean;
}

/** What a game's tables were drawn for. */
const shapeOf = ({ id, game, method, settings }: PlannedGame): string =>
  JSON.stringify([id, game, method, settings.size]);

export function useLesson({
  stored,
  offers,
  defaults,
  played,
  met,
  inCourse,
}: Sources): LessonHandle {
  const people = useConsole().people.filter(({ joinStatus }) => joinStatus !== "removed");
  const handle = useStoredLesson(stored);
  const { games } = handle.lesson;
  const [shownId, show] = useState<string | null>(null);
  /** A look at another game or way of seating must not cost the instructor their tables. */
  const setAside = useRef(new Map<string, Places>());

  const aboutOf = (scenario: string): GameOffer["about"] | undefined =>
    offers.find(({ id }) => id === scenario)?.about;
  const agenda = agendaOf(handle.lesson, aboutOf, played);
  const toCome = games.filter((_, index) => agenda.items[index]?.activity === null);
  const current =
    [...games.filter(({ id }) => id === shownId), ...toCome].find(({ game }) => aboutOf(game)) ??
    null;
  const listed = people.filter((person) => person.listed).length;

  function termsFor(game: PlannedGame, apart = defaults.seating.apart): Terms | null {
    const about = aboutOf(game.game);
    const planned = toCome.flatMap(({ id, tables }) =>
      tables && id !== game.id ? peopleAt(tables.at) : [],
    );
    return about ? termsOf(game, about, people, { apart, met: [...met, ...planned] }) : null;
  }

  function newTables(game: PlannedGame): Places | null {
    const terms = termsFor(game);
    return terms && listed > 0 ? drawn(people, terms, newSeed()) : null;
  }

  const put = (game: PlannedGame): void =>
    handle.change({ games: games.map((each) => (each.id === game.id ? game : each)) });

  return {
    ...handle,
    agenda,
    current,
    show,
    listed,
    termsFor,
    add() {
      const isNew = (scenario: string): boolean => games.every(({ game }) => game !== scenario);
      const scenario = [defaults.game, ...offers.map(({ id }) => id)].find(isNew) ?? defaults.game;
      const settings = defaults.byGame[scenario];
      if (!settings) return;
      const { method } = defaults.seating;
      const game: PlannedGame = {
        id: nanoid(8),
        game: scenario,
        settings,
        ...USUAL_MINUTES,
        homework: false,
        method: method === "random" && (inCourse || games.length > 0) ? "new-partners" : method,
        tables: null,
        today: null,
      };
      handle.change({ games: [...games, { ...game, tables: newTables(game) }] });
      show(game.id);
    },
    update(game, changed) {
      const next = { ...game, ...changed };
      if (!game.tables || shapeOf(next) === shapeOf(game)) return put(next);
      setAside.current.set(shapeOf(game), game.tables);
      put({ ...next, tables: setAside.current.get(shapeOf(next)) ?? newTables(next), today: null });
    },
    draw: (game) => put({ ...game, tables: newTables(game), today: null }),
    keepApart(apart) {
      const part = (game: PlannedGame, places: Places | null): Places | null => {
        const terms = termsFor(game, apart);
        return places && terms ? parted(places, people, terms) : places;
      };
      if (games.some(({ tables }) => tables))
        handle.change({
          games: games.map((game) => ({
            ...game,
            tables: part(game, game.tables),
            today: part(game, game.today),
          })),
        });
    },
  };
}
