// Plans a lesson as the console does.

import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { launchClass } from "@/lib/sessions/launch/launch-class";
import { lessonOf, storeLesson, type PlannedGame } from "@/lib/sessions/lesson/lesson";
import { placesIn } from "@/lib/sessions/lesson/overview";
import { drawn, forToday, termsOf } from "@/lib/sessions/lesson/places";
import { membersOf } from "@/lib/sessions/lesson/preparation";
import { findScenario } from "@/lib/games/registry";
import { planned, tablesBy } from "@/lib/sessions/seating/plan";
import { valueOf, type TestClass } from "../../tables/test-class";

const aboutOf = ({ game }: PlannedGame) => findScenario(game)!.game.about;

export async function planGame(
  { session }: TestClass,
  scenario: string,
  more: Partial<PlannedGame> = {},
  met: string[][] = [],
) {
  const lesson = lessonOf(session.row);
  const game: PlannedGame = {
    id: `game-${lesson.games.length + 1}`,
    game: scenario,
    settings: readLaunchSettings(null).byGame[scenario]!,
    briefing: 5,
    debrief: 20,
    homework: true,
    method: "new-partners",
    tables: null,
    today: null,
    ...more,
  };
  const people = membersOf(session);
  game.tables = drawn(people, termsOf(game, aboutOf(game), people, { apart: [], met }), 1);
  valueOf(
    await storeLesson(session, {
      ...lesson,
      revision: lesson.revision + 1,
      games: [...lesson.games, game],
    }),
  );
  return game;
}

export function placesOf({ session }: TestClass, index = 0) {
  const game = lessonOf(session.row).games[index]!;
  return placesIn(session, game, aboutOf(game))!;
}

/** Launches the first planned game for those who are here. */
export function launchPlanned(meeting: TestClass) {
  const { session } = meeting;
  const game = lessonOf(session.row).games[0]!;
  const people = membersOf(session);
  const here = people.filter(({ id }) => session.presence.isHere(id));
  const terms = termsOf(game, aboutOf(game), people, { apart: [], met: [] });
  const { at, roles } = forToday(placesOf(meeting), null, here, terms);
  return launchClass(session, {
    ...game.settings,
    number: (session.activity?.number ?? 0) + 1,
    game: game.game,
    minutes: 20,
    tables: planned(tablesBy(here, ({ id }) => at[id])),
    roles,
  });
}
