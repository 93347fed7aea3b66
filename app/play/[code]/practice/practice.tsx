// The practice takes the waiting room's place. The page's stream stays open behind it, so the
// student is still present, and a launch takes them to their table.

import { useEffect, useState, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { sentenceCase } from "@/app/_ui/words";
import type { Passage } from "@/lib/practice/replay";
import { gamesToPractise, practise, type Offering } from "./actions";
import { PracticeTable } from "./practice-table";

const BACK = "Back to the waiting room";

interface PracticeProps {
  code: string;
  onLeave: () => void;
}

interface Begun {
  game: string;
  opening: Passage;
}

export default function Practice({ code, onLeave }: PracticeProps): ReactNode {
  const [games, setGames] = useState<Offering[] | null>(null);
  const [begun, setBegun] = useState<Begun | null>(null);
  useEffect(() => {
    void fetchValue(() => gamesToPractise(code)).then((games) => setGames(games ?? []));
  }, [code]);

  async function begin(game: string): Promise<void> {
    const opening = await fetchValue(() => practise(code, { game, moves: [] }));
    if (opening) setBegun({ game, opening });
  }

  if (begun) {
    const { game, opening } = begun;
    return (
      <PracticeTable
        {...{ opening, onLeave }}
        leaveLabel={BACK}
        replay={(moves) => practise(code, { game, moves })}
      />
    );
  }
  return (
    <EntryPage
      title="Practise a game"
      lead="About three minutes against bots, with a coach. It counts for nothing, and nobody sees it."
      footer="When the real game starts, this page takes you to your table."
    >
      <div className="flex flex-col gap-2">
        {games === null && <p className="py-16 text-center text-soft">One moment…</p>}
        {games
          ?.filter(({ style }) => !style)
          .map(({ id, title }, index) => (
            <Button key={id} size="large" autoFocus={index === 0} onClick={() => void begin(id)}>
              {title}
            </Button>
          ))}
        {games?.some(({ style }) => style) && (
          <fieldset className="my-1 grid auto-cols-fr grid-flow-col gap-2">
            <legend className="mb-1.5 text-sm">
              Or bargain in a short case, with a bot that is:
            </legend>
            {games.map(
              ({ id, style }) =>
                style && (
                  <Button key={id} className="min-h-11" onClick={() => void begin(id)}>
                    {sentenceCase(style)}
                  </Button>
                ),
            )}
          </fieldset>
        )}
        <Button tone="quiet" onClick={onLeave}>
          {BACK}
        </Button>
      </div>
    </EntryPage>
  );
}
