"use server";

import { sessionAction } from "@/app/_auth/session-action";
import { ownSession } from "@/app/_auth/instructor";
import { present, presentSchema } from "@/lib/exports/present/commands";
import { ownSlideSchema, saveOwnSlide } from "@/lib/exports/present/own-slides";
import { refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export const presentSlides = sessionAction(presentSchema, async (session, asked) => {
  const { command } = asked;
  if (command.type === "compare" && !(await ownSession(command.rival.session))) {
    return refuse("You can no longer open the other session. Reload the page.");
  }
  return present(runtime().decks, session, asked);
});

export const keepOwnSlide = sessionAction(ownSlideSchema, (session, sent) =>
  saveOwnSlide(runtime().decks, session, sent),
);
