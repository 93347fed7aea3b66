"use client";

// The one place outside a game's own folder that names its screens. Each loads when it is needed.

import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import type { GameScreens } from "./screens";

const SCREENS: Record<string, GameScreens> = {
  promotion: {
    Table: onDemand(() => import("./promotion/table"), OPENING),
    PaperTable: onDemand(() => import("./promotion/paper/table"), OPENING),
    TableSummary: onDemand(() => import("@/app/_games/promotion/summary")),
  },
  "office-gossip": {
    Table: onDemand(() => import("./office-gossip/table"), OPENING),
    TableSummary: onDemand(() => import("@/app/_games/office-gossip/summary")),
  },
  "cook-the-books": {
    Table: onDemand(() => import("./cook-the-books/table"), OPENING),
    TableSummary: onDemand(() => import("@/app/_games/cook-the-books/summary")),
  },
  case: {
    Table: onDemand(() => import("./case/table"), OPENING),
    Homework: onDemand(() => import("./case/homework"), OPENING),
    TableSummary: onDemand(() => import("@/app/_games/case/summary")),
  },
};

export function screensOf(game: string): GameScreens {
  const screens = SCREENS[game];
  if (!screens) throw new Error(`The game ${game} has no screens.`);
  return screens;
}
