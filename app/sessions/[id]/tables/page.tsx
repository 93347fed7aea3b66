import type { ReactNode } from "react";
import { botStyles } from "@/lib/engine/bot";
import { GAMES } from "@/lib/games/registry";
import { LaunchForm } from "./launch-form";
import type { GameOffer } from "./settings";

export default function TablesPage(): ReactNode {
  const offers = GAMES.map((game): GameOffer => ({
    about: game.about,
    fields: game.optionFields,
    defaults: game.options.parse({}) as GameOffer["defaults"],
    botStyles: botStyles(game),
  }));
  return <LaunchForm offers={offers as [GameOffer, ...GameOffer[]]} />;
}
