// How every game ended, on one slide: by table while that can be read, and else by kind of ending.

import { countBy } from "es-toolkit";
import { endingCounts, endingsOf } from "@/lib/analysis/results";
import { stepName } from "@/lib/analysis/table/bookmarks";
import { renderPhrase, type Box } from "@/lib/charts/layout/shape";
import { COLOURS, type Item } from "@/lib/charts/slides/items";
import type { Game } from "@/lib/engine/game";
import { capitalised, counted, listOf, whoAll, type Phrase } from "@/lib/engine/phrase";
import { namedAtEnd } from "@/lib/engine/report/named-at";
import { alike, atMost, strip, tiles } from "../cards";
import { framed, joined } from "../frame";
import type { ShownTable } from "../shown-table";
import type { Slide } from "../slide";
import { firstWithin, MOST_WORDS } from "../word-count";

const FEW_CARDS = 6;
const MOST_CARDS = 20;
const FEW_KINDS = 4;
const MOST_ENDINGS = 3;

/** From the fullest to the barest. */
const VERSIONS = [
  { mostNamed: 4, detailed: true, summed: true },
  { mostNamed: 4, detailed: true, summed: false },
  { mostNamed: 1, detailed: true, summed: true },
  { mostNamed: 1, detailed: true, summed: false },
  { mostNamed: 1, detailed: false, summed: false },
];

type Version = (typeof VERSIONS)[number];

interface Card {
  label: string;
  main: string;
  detail: string;
}

/** Such as "after 6 to 13 offers". A deal made aloud is entered as one step, which tells nothing. */
function lengthOf(game: Game, tables: ShownTable[]): string | undefined {
  const steps = tables.map(({ record }) => game.report.turns(record.state));
  const [least, most] = [Math.min(...steps), Math.max(...steps)];
  if (least < 2) return undefined;
  return `after ${least < most ? `${least} to ` : ""}${counted(most, stepName(game).toLowerCase())}`;
}

/** A game's own account of an ending may blame someone, so this tells only of the winners. */
function cardOf(game: Game, table: ShownTable, mostNamed: number): Card {
  const { record, theme, winners, status, stage, group } = table;
  const { state } = record;
  const said = (phrase: Phrase): string => renderPhrase(theme, namedAtEnd(record, phrase));
  const card = (main: string, ...detail: (string | undefined)[]): Card => ({
    label: joined(`Table ${table.number}`, record.paper && "paper"),
    main,
    detail: capitalised(joined(...detail, group)),
  });
  if (status === "playing") return card("Still playing", stage);
  const outcome = game.outcome(state);
  if (status === "stopped" || !outcome) {
    const { text } = game.progress(game.view(state, "instructor"));
    return mostNamed > 1 ? card(said(text), `Stopped after ${stage}`) : card("Stopped", stage);
  }
  if (winners.length === 0) {
    if (!game.about.scoreUnit) return card("Nobody");
    // The terms and the scores would give away the guess that follows.
    return card(capitalised(outcome.ending.replaceAll("-", " ")), lengthOf(game, [table]));
  }
  const scores =
    outcome.scores &&
    `${listOf(outcome.scores.map((score) => score.toLocaleString("en-GB")))} ${game.about.scoreUnit}`;
  const roles = winners.flatMap((seat) => game.report.identity?.(state, seat).role ?? []);
  const sides = Object.entries(countBy(roles, (role) => role));
  if (winners.length > mostNamed) {
    const counts = sides.map(([role, count]) => counted(count, role));
    return card(listOf(counts) || counted(winners.length, "player"), scores);
  }
  const played = listOf(sides.map(([role, count]) => (count > 1 ? `${role}s` : role)));
  return card(said(whoAll(winners)), scores ?? (played || stage));
}

function cardItems(cards: Card[], room: Box): Item[] {
  const { length } = cards;
  const columns = length <= 3 ? length : length === 4 ? 2 : length <= 9 ? 3 : length <= 16 ? 4 : 5;
  const boxes = tiles(atMost(Math.ceil(length / columns) * 340, room), length, columns, 14);
  const scale = length === 1 ? 2.2 : length <= 4 ? 1.5 : length <= 9 ? 1.2 : 1;
  const detailed = cards.some(({ detail }) => detail);
  const row = (part: keyof Card, from: number, to: number): [string, Box][] =>
    boxes.map((box, index) => [cards[index]?.[part] ?? "", strip(box, from, to, 14)]);
  const small = { size: Math.round(20 * scale), align: "center" } as const;
  return [
    ...boxes.map((box): Item => ({ kind: "block", box, colour: COLOURS.paper })),
    ...alike(row("label", 0.06, 0.3), { ...small, bold: true, colour: COLOURS.accent }),
    ...alike(row("main", 0.3, detailed ? 0.72 : 0.9), {
      ...small,
      size: Math.round(36 * scale),
      bold: true,
    }),
    ...alike(row("detail", 0.72, 0.95), { ...small, colour: COLOURS.soft }),
  ];
}

function endingItems(endings: [string, number][], room: Box): Item[] {
  const boxes = tiles(atMost(endings.length * 190, room), endings.length, 1, 16);
  const split = room.left + 300;
  const [counts, texts] = [
    endings.map(([, count]) => counted(count, "table")),
    endings.map(([words]) => capitalised(words)),
  ];
  const column = (all: string[], side: Partial<Box>): [string, Box][] =>
    boxes.map((box, index) => [all[index] ?? "", strip({ ...box, ...side }, 0, 1, 28)]);
  return [
    ...boxes.map((box): Item => ({ kind: "block", box, colour: COLOURS.paper })),
    ...alike(column(counts, { right: split }), { size: 44, bold: true, colour: COLOURS.accent }),
    ...alike(column(texts, { left: split }), { size: 36 }),
  ];
}

export function whoWonSlide(game: Game, tables: ShownTable[], caption: string): Slide {
  const states = tables.map(({ record }) => record.state);
  const sentences = endingsOf(game, states);
  const won = tables.some(({ winners }) => winners.length > 0);
  const ended = tables.some(({ status }) => status === "finished");
  const framing = {
    caption,
    title: won ? "Who won" : ended ? "How it ended" : "How far you got",
    question: won ? "Winners: what worked?" : "What was your plan?",
    notes: {
      ask: "Hear two or three players on what worked. Then ask their tables whether that is how it looked to them.",
      answers: ["“I had a plan from the start.”", "From the rest of the table: “They were lucky.”"],
      point:
        "A player and their table often tell different stories. The next slides show what was done.",
      caution: "One game has much luck in it, so a result is no measure of a person.",
      more: sentences,
    },
  };
  const endings = endingCounts(game, states);
  const [[commonest] = [""], another] = endings;
  const summary = !ended ? undefined : another ? sentences[0] : `${capitalised(commonest)}.`;
  // A wall of cards that say the same tells less than a count of the endings.
  const kinds = new Set(tables.map((table) => cardOf(game, table, 1).main)).size;
  const isWorthCards =
    tables.length <= FEW_CARDS || (tables.length <= MOST_CARDS && kinds > FEW_KINDS);
  const byTable = ({ mostNamed, detailed, summed }: Version): Slide => {
    const cards = tables
      .map((table) => cardOf(game, table, mostNamed))
      .map((card) => (detailed ? card : { ...card, detail: "" }));
    return framed({ ...framing, summary: summed ? summary : undefined }, (room) =>
      cardItems(cards, room),
    );
  };
  const rows = endings.map(([words, count]): [string, number] => {
    const own = tables.filter(({ record }) => endingCounts(game, [record.state])[0]?.[0] === words);
    const length = !won && own[0]?.status === "finished" && lengthOf(game, own);
    return [length ? `${words} ${length}` : words, count];
  });
  const byEnding = (count: number): Slide =>
    framed({ ...framing, title: won ? "How the games ended" : framing.title }, (room) =>
      endingItems(rows.slice(0, count), room),
    );
  return (
    firstWithin(MOST_WORDS, isWorthCards ? VERSIONS : [], byTable) ??
    firstWithin(MOST_WORDS, [MOST_ENDINGS + 1, MOST_ENDINGS], byEnding) ??
    byEnding(1)
  );
}
