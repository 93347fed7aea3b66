import type { Game } from "@/lib/engine/game";
import { PRACTICES } from "@/lib/games/registry";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { lessonOf } from "@/lib/sessions/lesson/lesson";
import type { LiveSession } from "@/lib/sessions/live-session";

/** By id. A deck that the class is to play takes the place of the standard one. */
export async function practicesOf(session: LiveSession): Promise<[string, Game][]> {
  const offered = await session.scenarios();
  const planned = lessonOf(session.row).games.map(({ game }) => game);
  const chosen =
    planned.length > 0 ? planned : [readLaunchSettings(session.row.launchSettings, offered).game];
  return [...PRACTICES].map(([id, game]) => {
    const own = offered.find((each) => chosen.includes(each.id) && each.game.about.id === id);
    return own ? [own.id, own.game] : [id, game];
  });
}
