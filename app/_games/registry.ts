"use client";

// The one place outside a game's own folder that names its screens. Each loads when it is needed.

import dynamic from "next/dynamic";
import type { GameScreens } from "./screens";

const SCREENS: Record<string, GameScreens> = {
  promotion: {
    Table: dynamic(() => import("./promotion/table")),
    PaperTable: dynamic(() => import("./promotion/paper/table")),
    TableSummary: dynamic(() => import("@/app/_games/promotion/summary")),
  },
  "office-gossip": {
    Table: dynamic(() => import("./office-gossip/table")),
    TableSummary: dynamic(() => import("@/app/_games/office-gossip/summary")),
  },
  "cook-the-books": {
    Table: dynamic(() => import("./cook-the-books/table")),
    TableSummary: dynamic(() => import("@/app/_games/cook-the-books/summary")),
  },
  case: {
    Table: dynamic(() => import("./case/table")),
    Homework: dynamic(() => import("./case/homework")),
    TableSummary: dynamic(() => import("@/app/_games/case/summary")),
  },
};

export function screensOf(game: string): GameScreens {
  const screens = SCREENS[game];
  if (!screens) throw new Error(`The game ${game} has no screens.`);
  return screens;
}
