import type { Game } from "@/lib/engine/game";
import { PRACTICES } from "@/lib/games/registry";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import type { LiveSession } from "@/lib/sessions/live-session";

/** By id. A deck that the class is to play takes the place of the standard one. */
export async function practicesOf(session: LiveSession): Promise<[string, Game][]> {
  const offered = await session.scenarios();
  const chosen = [readLaunchSettings(session.row.launchSettings, offered).game];
  return [...PRACTICES].map(([id, game]) => {
    const own = offered.find((each) => chosen.includes(each.id) && each.game.about.id === id);
    return own ? [own.id, own.game] : [id, game];
  });
}
