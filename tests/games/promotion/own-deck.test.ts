import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { makeDocument } from "@/lib/exports/document";
import { everySlide } from "@/lib/exports/slides/deck";
import { checkDraft } from "@/lib/games/promotion/authoring/check";
import { draftOf, type Draft } from "@/lib/games/promotion/authoring/draft";
import { toFile } from "@/lib/games/promotion/authoring/file";
import { ALL_CARDS, fullDeck } from "@/lib/games/promotion/deck";
import { promotion as ruleset } from "@/lib/games/promotion/game";
import { cardsOf, scenarioSchema } from "@/lib/games/promotion/scenario";
import { standardDeck } from "@/lib/games/promotion/standard-deck";
import { buildGame } from "@/lib/games/registry";
import { readScenarioFile } from "@/lib/scenarios/file";
import { classOf, playedTables } from "../../exports/played-class";
import { readDeck, readWorkbook } from "../../exports/read-back";
import { findGame } from "../../support/games";
import { HOSPITAL, hospitalDraft } from "./own-deck";

const game = buildGame({ game: "promotion", scenario: HOSPITAL });
const tables = playedTables(game, 4);
const exportData = { ...classOf(game, tables), scenario: HOSPITAL };

/** Ids are in lower case and hold no space, and "Ask" also opens many a note to the teacher. */
const OLD_NAMES = ALL_CARDS.filter((id) => id !== "ask").map((id) => standardDeck.cards[id].title);
const OLD_WORDS = new RegExp(
  `\\b(Power|Status|${OLD_NAMES.join("|")})\\b| (power|status|escalated?)\\b|\\b(power|status) `,
);

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

function expectOwnWords(value: unknown) {
  const texts = [...new Set(textsIn(value))];
  expect(texts.filter((text) => OLD_WORDS.test(text))).toEqual([]);
  expect(texts.join()).toContain("Clout");
  expect(texts.join()).toContain("Esteem");
}

describe("an edited deck's words replace the standard ones", () => {
  test("in the launch form", () => expectOwnWords([game.about, game.optionFields]));

  test("in the history, and in the captions of the console and the projector", () => {
    const told = tables.flatMap(({ record: { events, options } }) => {
      let state = game.initial(5, options);
      return events.map(({ event }) => {
        state = game.evolve(state, event);
        const [notice, view] = [game.notice(event, state, 1), game.view(state, "public")];
        return [
          notice && game.word(notice),
          game.caption(view, game.outcome(state)),
          game.progress(view),
        ];
      });
    });
    expectOwnWords(told);
  });

  test("in the debrief and in personal reports", () => {
    const { report } = game;
    const records = tables.map(({ record }) => record);
    expectOwnWords([
      report.endings,
      report.lesson,
      report.findings(records),
      report.classOverTime!(records),
      records.map((record) => [
        report.charts(record),
        report.moments(record),
        report.polls(record),
        report.interactions(record),
        report.turningPoints!(record),
        report.objectiveMeasures(record),
        [1, 2, 3, 4, 5].map((seat) => report.playerReport(record, { seat, held: () => true })),
      ]),
    ]);
  });

  test("on every slide, and in its notes", async () => {
    const picks = Object.fromEntries(everySlide(game, exportData).map(({ id }) => [id, true]));
    const plan = { picks, order: [], own: [] };
    const slides = readDeck(await makeDocument("pptx", { ...exportData, plan }));
    expectOwnWords(slides.map(({ texts, notes }) => [texts, notes]));
  });
});

test("its workbook has the standard columns, and cards by their ids", async () => {
  const standard = findGame("promotion")!;
  const [own, usual] = await Promise.all(
    [exportData, classOf(standard, playedTables(standard, 1))].map(async (data) =>
      readWorkbook(await makeDocument("xlsx", data)),
    ),
  );
  const headings = (book: typeof own) =>
    Object.entries(book!).map(([name, rows]) => [name, rows[0]]);
  expect(headings(own)).toEqual(headings(usual));
  const [columns, ...plays] = own!.plays!;
  const cards = plays.map((row) => row[columns!.indexOf("card")]).filter(Boolean);
  expect(cards).toContain("blame");
  expect([...ALL_CARDS, "pass", "skipped"]).toEqual(expect.arrayContaining(cards));
  expect(cards).not.toContain("offsite");
});

describe("a draft", () => {
  const edited = (change: (draft: Draft) => unknown) => {
    const draft = hospitalDraft();
    change(draft);
    return draft;
  };
  const each = (copies: number) => Object.fromEntries(ALL_CARDS.map((id) => [id, copies]));

  test("of the standard deck gives it back", () => {
    expect(cardsOf(checkDraft(draftOf(standardDeck)).scenario!)).toEqual(cardsOf(standardDeck));
  });

  test.each([
    ["words.power", "Fill this in", edited(({ words }) => (words.power = " "))],
    ["words.power", "room for 12", edited(({ words }) => (words.power = "Budget control"))],
    ["words.status", "must differ", edited(({ words }) => (words.status = "CLOUT"))],
    ["cards.ask.title", "curly", edited(({ cards }) => (cards.ask.title = "Ask {2}"))],
    ["cards.ask.story", "not text", edited(({ cards }) => (cards.ask.story = "a\0b"))],
    ["cards.ask.title", "Another card", edited(({ cards }) => (cards.ask.title = "consult"))],
    ["cards.ask.copies", "whole number", hospitalDraft({ ask: "2.5" })],
    ["cards.ask.copies", "0 to 40", hospitalDraft({ ask: 41 })],
    ["cards.collaborate.copies", "at least 6", hospitalDraft({ collaborate: 5 })],
    ["cards", "has 44 cards, and would run out", hospitalDraft({ ...each(2), collaborate: 6 })],
    [
      "cards",
      "no card in the deck gives Esteem",
      hospitalDraft({ ...each(0), collaborate: 30, blame: 30 }),
    ],
  ])("is held back by %s: %s", (field, message, draft) => {
    const { scenario, problems } = checkDraft(draft);
    expect(scenario).toBeNull();
    expect(problems[field]).toContain(message);
  });

  test("that passes can be stored, and played to its end at a full table", () => {
    const random = seededRandom(1);
    for (let played = 0; played < 12;) {
      // Few kinds of card and few copies, so that the pile often runs low.
      const kinds = random.shuffle([...ALL_CARDS]).slice(0, random.int(3, 8));
      const copies = Object.fromEntries(kinds.map((id) => [id, Math.ceil(48 / kinds.length)]));
      const { scenario } = checkDraft(hospitalDraft({ ...each(0), ...copies, collaborate: 6 }));
      if (!scenario) continue;
      const own = ruleset.build(scenarioSchema.parse(scenario));
      const options = own.options.parse({ goal: 3 });
      const styles = Array(6).fill(played++ % 2 ? "random" : "competitive");
      const { state } = playOut(own, { number: 1, options, styles, random });
      const held = state.players.flatMap(({ hand }) => hand);
      expect([...state.deck, ...state.discards, ...held].sort()).toEqual(
        fullDeck(cardsOf(scenario)).sort(),
      );
    }
  });
});

describe("a deck's file", () => {
  const file = toFile(HOSPITAL);
  const text = JSON.stringify(file, null, 2);
  const withAsk = (ask: unknown) => ({ cards: { ...file.cards, ask } });

  test.each(["utf-8", "utf-16", "windows-1252"])("in %s gives the same deck", (encoding) => {
    expect(readScenarioFile(iconv.encode(text, encoding))).toEqual({
      ok: true,
      value: { game: "promotion", draft: draftOf(HOSPITAL) },
    });
  });

  test.each([
    [{ cornerOffice: undefined }, "not a case or a deck"],
    [{ format: 2 }, "newer Corner Office"],
    [{ words: { power: "Clout" } }, "words.status is missing"],
    [withAsk(undefined), "cards.ask is missing"],
    [{ cards: { ...file.cards, bribe: file.cards.ask } }, 'cards cannot have "bribe"'],
    [withAsk({ ...file.cards.ask, effect: {} }), 'cards.ask cannot have "effect"'],
    [withAsk({ ...file.cards.ask, copies: "4" }), "cards.ask.copies must be a number"],
    [withAsk({ ...file.cards.ask, copies: -1 }), "cards.ask.copies: Give a whole number"],
  ])("is refused by its field: %#", (changes, reason) => {
    const read = readScenarioFile(Buffer.from(JSON.stringify({ ...file, ...changes })));
    expect(read).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});
