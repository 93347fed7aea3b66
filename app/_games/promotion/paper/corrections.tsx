// The last turn, and the ways to put it or an earlier one right.

import { ListPlus, Pencil, Trash2, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { PhraseText } from "@/app/_ui/table/seats";
import type { ScoredTurn } from "@/lib/games/promotion/paper/sheet";
import type { Paper } from "@/lib/games/promotion/paper/types";
import { turnPhrase } from "@/lib/games/promotion/paper/wording";
import { blankDraft, draftOf } from "./draft";
import type { Keeper } from "./use-keeper";

/** It keeps its height, so that no button of the sheet moves between two taps. */
const STRIP = "flex h-13 min-w-0 shrink-0 items-center gap-1.5";

export function Corrections({
  turns,
  keeper,
}: {
  turns: ScoredTurn[];
  keeper: Keeper | null;
}): ReactNode {
  const { content: cards } = useTable<Paper>();
  const [listing, setListing] = useState(false);
  const last = turns.at(-1);
  if (keeper?.correcting) return <OtherCorrections keeper={keeper} />;
  return (
    <fieldset disabled={keeper?.waiting} className={STRIP}>
      <legend className="sr-only">The last turn</legend>
      <p className="line-clamp-3 min-w-0 flex-1 pl-1 text-xs leading-4 sm:text-sm">
        <PhraseText phrase={last ? turnPhrase(last, cards) : "No turn has been recorded."} />
      </p>
      {keeper && last && (
        <>
          <Button onClick={keeper.undo}>
            <Undo2 />
            Undo
          </Button>
          <Button onClick={() => setListing(true)}>
            <Pencil />
            Mend
          </Button>
        </>
      )}
      {keeper && listing && (
        <Dialog title="Mend which turn?" onClose={() => setListing(false)}>
          <ol className="-mx-2 divide-y">
            {turns.toReversed().map((turn) => (
              <li key={turn.event}>
                <button
                  type="button"
                  className="flex min-h-11 w-full items-center gap-3 px-2 py-1 text-left text-sm -outline-offset-2 hover:bg-well"
                  onClick={() => {
                    keeper.setDraft(draftOf("mend", turn.turn, turn));
                    setListing(false);
                  }}
                >
                  <span className="min-w-14 shrink-0 text-soft tabular-nums">{`Turn ${turn.turn} `}</span>
                  <PhraseText phrase={turnPhrase(turn, cards)} />
                </button>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </fieldset>
  );
}

function OtherCorrections({ keeper }: { keeper: Keeper }): ReactNode {
  const { type, number } = keeper.draft;
  return (
    <fieldset disabled={keeper.waiting} className={`${STRIP} *:grow`}>
      {type === "mend" && (
        <>
          <Button onClick={() => keeper.setDraft(blankDraft(number))}>
            <ListPlus />
            Add a turn before it
          </Button>
          <ConfirmButton
            question={`Delete turn ${number}?`}
            consequence="Its points are taken back, and the later turns move up."
            confirmLabel="Delete the turn"
            onConfirm={() => keeper.send({ type: "remove", number })}
          >
            <Trash2 />
            Delete it
          </ConfirmButton>
        </>
      )}
    </fieldset>
  );
}
