"use client";

// The one place outside a game's own folder that names its screens. Each loads when it is needed:
//   id: { Table: dynamic(() => import("./id/table")), Glance: dynamic(() => import("./id/glance")) }

import type { GameScreens } from "./screens";

const SCREENS: Record<string, GameScreens> = {};

export function screensOf(game: string): GameScreens {
  const screens = SCREENS[game];
  if (!screens) throw new Error(`The game ${game} has no screens.`);
  return screens;
}
