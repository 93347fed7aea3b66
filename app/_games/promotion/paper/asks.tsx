// The bar under the sheet: what the scorekeeper is to enter, or how to become the scorekeeper.

import type { ReactNode } from "react";
import { useTable, whatComesNext } from "@/app/_games/screens";
import { AskBar } from "@/app/_table/ask-bar";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { PhraseText } from "@/app/_ui/table/seats";
import { counted, who, whoAll, whose, type Phrase } from "@/lib/engine/phrase";
import type { Score, Sheet } from "@/lib/games/promotion/paper/sheet";
import type { Paper } from "@/lib/games/promotion/paper/types";
import { hasWon } from "@/lib/games/promotion/standing";
import { CardPicker } from "./card-picker";
import type { Keeper } from "./use-keeper";

/** It has room for two lines, so that the sheet above it stays still. */
const said = (phrase: Phrase): ReactNode => (
  <p className="content-center phone:min-h-9">
    <PhraseText phrase={phrase} />
  </p>
);

export function OnlookerAsk({ sheet: { keeper } }: { sheet: Sheet }): ReactNode {
  const table = useTable<Paper>();
  const { status, doing, act } = table;
  const keepScore = (): void => void act({ type: "keep-score" });
  if (status !== "playing")
    return <AskBar alert={null} text={said(`${doing}. ${whatComesNext(table)}`)} />;
  if (keeper === null) {
    return (
      <AskBar
        alert={{ id: "keeper", title: "Who keeps score?" }}
        text="This table plays with paper cards. One of you keeps score, and the rest can put their phones away."
      >
        <Button tone="primary" onClick={keepScore}>
          I’ll keep score
        </Button>
      </AskBar>
    );
  }
  return (
    <AskBar alert={null} text={said(`${who(keeper)} is keeping score.`)}>
      <ConfirmButton
        question="Keep score on this phone?"
        consequence="Every saved turn stays. The other phone can then only watch, until it takes the sheet back."
        confirmLabel="Keep score"
        onConfirm={keepScore}
      >
        Take over
      </ConfirmButton>
    </AskBar>
  );
}

interface KeeperAskProps {
  keeper: Keeper;
  sheet: Sheet;
  scores: Score[];
}

export function KeeperAsk({ keeper, sheet, scores }: KeeperAskProps): ReactNode {
  const { view } = useTable<Paper>();
  const { draft, correcting, waiting, save, send, setDraft } = keeper;
  const winners = scores.flatMap((score, index) =>
    hasWon(score, view.options.goal) ? index + 1 : [],
  );
  const toCome = sheet.lastTurn === null ? null : sheet.lastTurn - sheet.turns.length;
  const end = (): void => send({ type: "end" });
  const ending = {
    question: "End the game?",
    consequence: "Check the counts against the table first. No turn can be mended afterwards.",
    confirmLabel: "End the game",
    onConfirm: end,
  };

  if (winners.length > 0 && !correcting) {
    return (
      <AskBar
        alert={{ id: "won", title: "Goal reached" }}
        text={said(`${whoAll(winners)} reached the goal. If that was a slip, undo it.`)}
      >
        <ConfirmButton tone="primary" {...ending}>
          End the game
        </ConfirmButton>
      </AskBar>
    );
  }

  const isDone = toCome !== null && toCome <= 0 && !correcting;
  const canSave = draft.seat !== null && !waiting;
  return (
    <AskBar
      alert={toCome === null ? null : { id: "last-round", title: "Last round" }}
      text={said(questionFor(keeper, toCome))}
    >
      <CardPicker keeper={keeper} />
      {correcting && <Button onClick={() => setDraft(null)}>Cancel</Button>}
      {toCome !== null && !correcting && (
        <ConfirmButton tone={isDone ? "primary" : "plain"} {...ending}>
          End
        </ConfirmButton>
      )}
      <Button tone={isDone ? "plain" : "primary"} disabled={!canSave} onClick={save}>
        {correcting || toCome !== null ? "Save" : `Save turn ${draft.number}`}
      </Button>
    </AskBar>
  );
}

function questionFor({ draft, correcting }: Keeper, toCome: number | null): Phrase {
  const { type, number, seat, card } = draft;
  if (type === "mend") return `Mending turn ${number}. The counts are as that turn left them.`;
  const turn =
    seat === null
      ? "Whose turn? Tap their name."
      : card === "skipped"
        ? `${whose(seat)} turn is missed, for sitting out. Save it to go on.`
        : `${whose(seat)} turn. Tap the points that changed.`;
  if (correcting) return `A missed turn ${number}. ${turn}`;
  if (toCome === null) return turn;
  return toCome > 0
    ? `${counted(toCome, "turn")} to go. ${turn}`
    : "The last round is over. End the game once every turn is saved.";
}
