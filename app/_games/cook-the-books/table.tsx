"use client";

import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Lapses } from "@/app/_table/notices/lapse";
import { TableShell } from "@/app/_table/table-shell";
import { usePeek } from "@/app/_table/input/use-peek";
import { usePhone } from "@/app/_table/phone/use-phone";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { Seat } from "@/lib/engine/seat";
import { CARDS, type Card } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { Ask } from "./ask";
import { Briefing } from "./briefing";
import { Ending } from "./ending";
import { File } from "./file";
import { Hand } from "./hand";
import { Ledgers } from "./ledgers";
import { PhoneBoard } from "./phone/phone-board";
import { Rules } from "./rules";

const KEYS = [
  { keys: "A, B", does: "Join Albion or Beacon" },
  { keys: "F", does: "Open or close your file" },
  { keys: "1, 2, 3", does: "Pick a card" },
  { keys: "C", does: "Switch company, where auditors roam" },
  { keys: "↑, ↓", does: "Pick a player to bench" },
  { keys: "Enter", does: "Confirm" },
  { keys: "Y", does: "Go ahead with an audit" },
];

const LAPSES: Lapses = {
  picking: "a company was picked for you",
  briefing: "the game began. Your job is in your file",
  acting: "your card was Play Fair",
  voting: "you cast no vote",
};

const SECRET_ROLE =
  "Your seat has a secret job, and you may be an auditor. At the table, shield your screen and open your file.";

/** What is picked but not yet confirmed. It lapses with its prompt. */
interface Draft {
  prompt: string;
  card?: Card;
  target?: Seat;
}

export default function Table(): ReactNode {
  const { view, prompts, pause, status } = useTable<CookTheBooks>();
  const prompt = status === "playing" ? prompts[0] : undefined;
  const [kept, setDraft] = useState<Draft | null>(null);
  const { card = null, target = null } = kept && kept.prompt === prompt?.id ? kept : {};
  // Every seat gets a note after every round, so that a barred auditor's does not stand out.
  const [readAfter, setReadAfter] = useState<number | null>(null);
  const unread = readAfter !== view.rounds.length;

  const peek = usePeek();
  const phone = usePhone();

  const asks = (kind: string): boolean => prompt?.kind === kind && !pause;
  function pick(draft: Omit<Draft, "prompt">): void {
    if (prompt) setDraft({ prompt: prompt.id, ...draft });
    peek.prolong();
  }
  const pickCard = asks("acting") ? (card: Card): void => pick({ card }) : null;
  const pickTarget = asks("voting") ? (target: Seat): void => pick({ target }) : null;

  function stepTarget(step: 1 | -1): void {
    const asListed = view.seats
      .toSorted((a, b) => (a.company ?? "").localeCompare(b.company ?? ""))
      .map(({ seat }) => seat);
    const from = target === null ? Math.min(0, -step) : asListed.indexOf(target);
    pick({ target: asListed.at((from + step) % asListed.length) });
  }

  useKeys(
    {
      ...Object.fromEntries(
        CARDS.map((each, index) => [index + 1, pickCard && (() => pickCard(each))]),
      ),
      arrowdown: pickTarget && (() => stepTarget(1)),
      arrowup: pickTarget && (() => stepTarget(-1)),
    },
    { picks: true },
  );

  const picker = pickTarget && { picked: target, pick: pickTarget };
  return (
    <TableShell rules={<Rules />} secretRole={SECRET_ROLE} keys={KEYS} lapses={LAPSES}>
      {phone ? (
        <PhoneBoard picker={picker} fileOpen={peek.shown} />
      ) : view.phase === "briefing" ? (
        <Briefing />
      ) : (
        <Ledgers picker={picker} />
      )}
      <Ask
        prompt={prompt}
        card={card}
        target={target}
        fileRead={!unread}
        onAnswer={() => peek.setShown(false)}
      />
      {view.outcome ? (
        !phone && <Ending outcome={view.outcome} />
      ) : (
        <div
          data-hand
          className="grid shrink-0 gap-2 @3xl:grid-cols-2 phone:grid-cols-[1fr_4.5rem] phone:gap-1.5"
        >
          <Hand picked={card} onPick={pickCard} />
          <File peek={peek} unread={unread} onRead={() => setReadAfter(view.rounds.length)} />
        </div>
      )}
    </TableShell>
  );
}
