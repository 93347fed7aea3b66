import { useState } from "react";
import { useTable } from "@/app/_games/screens";
import { usePeek } from "@/app/_table/input/use-peek";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { Prompt } from "@/lib/engine/prompt";
import { atSeat } from "@/lib/engine/seat";
import type { Card, Role } from "@/lib/games/office-gossip/cards";
import type { Choice } from "@/lib/games/office-gossip/moves";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";

export interface Hand {
  size: number;
  /** Null unless asked for. Nothing else on the screen may differ between the roles. */
  secret: { role: Role; cards: Card[]; kinds: Card[]; picked: Card | null } | null;
  /** Whether the secret has been looked at since the page was loaded. */
  seen: boolean;
  toggle(): void;
  /** Null when no whisper is asked for. */
  pick: ((card: Card) => void) | null;
  /** Null until a card is picked. */
  whisper: (() => void) | null;
  /** Ends the briefing. Null until the role has been looked at. */
  ready: (() => void) | null;
}

export function useHand(): Hand {
  const { view, seat, prompts, answer, busy, pause, status } = useTable<OfficeGossip>();
  const { role, hand } = atSeat(view.seats, seat);
  const { shown, setShown, prolong } = usePeek();
  const [seen, setSeen] = useState(false);
  const [choice, setChoice] = useState<{ prompt: string; card: Card } | null>(null);

  const live = status === "playing" && !pause;
  const prompt = live ? prompts.find(({ kind }) => kind === "whisper") : undefined;
  const cards = hand ?? [];
  const kinds = [...new Set(cards)];
  const picked = shown && choice && choice.prompt === prompt?.id ? choice.card : null;

  function toggle(): void {
    setShown(!shown);
    setSeen(true);
  }
  const pick =
    prompt && shown
      ? (card: Card) => {
          setChoice({ prompt: prompt.id, card });
          prolong();
        }
      : null;
  const sending = (asked: Prompt<Choice>, choice: Choice) => (): void => {
    setShown(false);
    void answer(asked, choice);
  };
  const whisper =
    prompt && picked !== null && !busy ? sending(prompt, { type: "whisper", card: picked }) : null;
  const briefing = live && prompts.find(({ kind }) => kind === "briefing");
  const ready = briefing && seen && !busy ? sending(briefing, { type: "ready" }) : null;

  useKeys({ " ": !view.outcome && toggle, enter: whisper ?? ready });
  useKeys(Object.fromEntries(kinds.map((card, index) => [index + 1, pick && (() => pick(card))])), {
    picks: true,
  });

  const secret = shown && role ? { role, cards, kinds, picked } : null;
  return { size: cards.length, secret, seen, toggle, pick, whisper, ready };
}
