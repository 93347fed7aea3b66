// A class's first game, with the Present screen and the projector.

import { nanoid } from "nanoid";
import { makeDocument } from "@/lib/exports/document";
import type { DocumentWorker } from "@/lib/exports/document-worker";
import { present, type PresentCommand } from "@/lib/exports/present/commands";
import { Decks } from "@/lib/exports/present/decks";
import { ownSlideSchema, saveOwnSlide } from "@/lib/exports/present/own-slides";
import { presentationFor } from "@/lib/exports/present/presentation";
import { presenterSource, projectionSource } from "@/lib/live/slides-source";
import { valueOf, type TestClass } from "../tables/test-class";

export function lectureHall(testClass: TestClass, press = makeDocument) {
  let decks = new Decks(testClass.sessions, press as DocumentWorker);
  const ask = (command: PresentCommand, { id = nanoid(), activity = 1 } = {}) =>
    present(decks, testClass.session, { id, activity, command });
  const network = { automatic: "http://class.test:3000", adapters: [] };
  const projected = () =>
    projectionSource(testClass.session, { decks, network: () => network }).screen();
  const made = () => decks.of(testClass.session, presentationFor(testClass.session, 1)).making;
  return {
    testClass,
    network,
    save: (id: string, content: object | null) =>
      saveOwnSlide(decks, testClass.session, ownSlideSchema.parse({ activity: 1, id, content })),
    ask,
    projected,
    made,
    lectern: () => presenterSource(testClass.session, decks, 1).screen(),
    /** The title on the projector after each command. */
    async titles(...commands: (PresentCommand | PresentCommand["type"])[]) {
      const titles = [];
      for (const command of commands) {
        valueOf(
          await ask(typeof command === "string" ? ({ type: command } as PresentCommand) : command),
        );
        titles.push(projected().show?.picture?.title ?? null);
      }
      return titles;
    },
    async restart() {
      await testClass.restart();
      decks = new Decks(testClass.sessions, press as DocumentWorker);
      await made();
    },
  };
}
