// Promotion at a table that plays with the box, where one phone keeps score.

import { defineGame } from "@/lib/engine/define-game";
import type { Game } from "@/lib/engine/game";
import { who, whose, type Line } from "@/lib/engine/phrase";
import type { Cards } from "../scenario";
import { roundOf } from "../state";
import type { Promotion } from "../types";
import { endingPhrase } from "../wording/wording";
import { evolve, initial } from "./evolve";
import { withPaperTables } from "./report/report";
import { actSchema, edit, edits, keepScore, prompts } from "./rules";
import { scoredTurns } from "./sheet";
import type { Paper, PaperEvent, PaperState } from "./types";
import { turnPhrase } from "./wording";

/** The same game, with paper tables beside its screen tables. */
export function withPaper(onScreens: Game<Promotion>, cards: Cards): Game<Promotion> {
  const game = {
    ...onScreens,
    about: { ...onScreens.about, boxed: true },
    report: withPaperTables(onScreens.report),
  };
  return { ...game, paper: onPaper(game, cards) };
}

function onPaper(game: Game<Promotion>, cards: Cards): Game<Paper> {
  const { about, options, optionFields, outcome, progress, report } = game;
  return defineGame<Paper>({
    ...{ about, options, optionFields, outcome, progress },
    acts: actSchema,
    initial: (seatCount, chosen) => initial(seatCount, chosen, cards),
    evolve,
    begin: ({ emit }) => emit({ type: "sheet-opened" }),
    prompts,
    values: edits,
    answer: edit,
    act: keepScore,
    callLastRound: ({ emit }) => emit({ type: "last-round-called" }),
    round: roundOf,
    // A turn is recorded once it is over, so history and replays belong to the last one.
    turn: ({ turnsEnded }) => Math.max(1, turnsEnded),
    talk: () => ({ open: false, inPrivate: false, alliances: false, team: null }),
    content: () => cards,
    // All that is recorded was seen by the whole table.
    view: (state, viewer) => ({
      ...game.view(state, "public"),
      keeper: state.sheet.keeper,
      sheet: typeof viewer === "number" ? state.sheet : null,
    }),
    notice,
    caption(view, ended) {
      const { keeper, active } = view;
      if (ended) return game.caption(view, ended);
      const keeping = keeper ? `Score kept by ${who(keeper)}` : "Nobody is keeping score yet";
      return {
        stage: view.turn > 1 ? `After turn ${view.turn - 1}` : "No turn yet",
        doing: active ? `${whose(active)} turn. ${keeping}` : keeping,
      };
    },
    report: report as unknown as Game<Paper>["report"],
  });
}

function notice(event: PaperEvent, { sheet, options, cards }: PaperState): Line {
  const told = (number: number): string => {
    const turn = scoredTurns(sheet, options.exclusion)[number - 1];
    return turn ? turnPhrase(turn, cards) : "";
  };
  const play = (text: string): Line => ({ text, topic: "play" });
  switch (event.type) {
    case "sheet-opened":
      return { text: "The game began, with paper cards.", topic: "detail" };
    case "keeper-changed":
      return { text: `${who(event.seat)} took the score sheet.`, topic: "control", alert: true };
    case "turn-recorded": {
      const missed = event.number < sheet.turns.length;
      return play(`${missed ? `Turn ${event.number} had been missed. ` : ""}${told(event.number)}`);
    }
    case "turn-mended":
      return play(`Turn ${event.number} was corrected. ${told(event.number)}`);
    case "turn-removed":
      return play(`Turn ${event.number} was taken back.`);
    case "last-round-called":
      return { text: "The last round was called.", topic: "milestone", alert: true };
    case "game-ended":
      return { text: `${endingPhrase(event)}.`, topic: "milestone" };
  }
}
