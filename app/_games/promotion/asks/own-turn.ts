import { Handshake } from "lucide-react";
import { who, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { HAND_LIMIT, type Card } from "@/lib/games/promotion/deck";
import type { PlayChoice } from "@/lib/games/promotion/moves";
import type { CardDefinition } from "@/lib/games/promotion/scenario";
import { aimPhrase } from "@/lib/games/promotion/wording/wording";
import { confirming, EMPTY_DRAFT, passing, type Action, type Ask, type Asking } from "./ask";
import { exclusionWarning, forecast } from "./forecast";

const title = "Your turn";

const dealing = ({ offer }: Asking): Action => ({
  label: "Make a deal",
  icon: Handshake,
  run: offer,
});

const backingOut = ({ redraft }: Asking): Action => ({
  label: "Back",
  key: "Esc",
  tone: "quiet",
  run: () => redraft(EMPTY_DRAFT),
});

export function turn(asking: Asking): Ask {
  const { draft, picked, redraft, send } = asking;
  const [card] = picked;
  if (card) return { title, cards: 1, ...playing(asking, card) };
  // Space also passes Challenge windows, so passing the turn needs a second press. One press too
  // many must not cost a turn.
  if (draft.pressed) {
    return {
      title,
      cards: 1,
      text: "End your turn without playing a card?",
      actions: [confirming("Pass the turn", send({ type: "pass" })), backingOut(asking)],
    };
  }
  return {
    title,
    cards: 1,
    text: "Your turn. Pick a card from your hand to play.",
    tip: "To make a deal first, pick a player.",
    actions: [
      dealing(asking),
      { label: "Pass", key: "Space", run: () => redraft({ pressed: true }) },
    ],
  };
}

function playing(asking: Asking, card: Card): Ask {
  const { table, cards, prompt, draft, redraft, send } = asking;
  const plays = prompt.choices.filter(
    (choice): choice is PlayChoice => choice.type === "play" && choice.card === card,
  );
  const offering: Action = {
    label: "Offer",
    hint: "Offer this card to someone",
    run: asking.offer,
  };
  if (plays.length === 0) {
    const text = `${cards[card].title} cannot be played now.`;
    return { text, detail: whyUnplayable(cards[card]), actions: [backingOut(asking), offering] };
  }

  const aim = { target: draft.target, partner: draft.partner };
  const play = { actor: table.seat, card, ...aim };
  const partners = seatsIn(plays, "partner");
  const role = partners.length > 0 && aim.partner === null ? "partner" : "target";
  const withPartner = plays.filter(({ partner }) => partner === aim.partner);
  const open = role === "partner" ? partners : seatsIn(withPartner, "target");
  const confirm = (keepOpen: boolean): Action["run"] =>
    send({ type: "play", card, ...aim, keepOpen });

  return {
    text: confirm(false)
      ? `Play ${aimPhrase(play, cards)}?`
      : `${cards[card].title}: pick a seat as your ${role}.`,
    detail: forecast(play, table.seat, cards),
    warning: exclusionWarning(table.view, play, cards),
    aim,
    seats: { open, pick: (seat) => redraft({ [role]: seat }) },
    actions: [
      backingOut(asking),
      offering,
      { label: "Play, then trade", run: confirm(true) },
      confirming("Play", confirm(false)),
    ],
  };
}

function seatsIn(plays: PlayChoice[], role: "target" | "partner"): Seat[] {
  return [...new Set(plays.flatMap((play) => play[role] ?? []))];
}

function whyUnplayable({ effect }: CardDefinition): Phrase {
  switch (effect.type) {
    case "block":
      return "Keep it: each time that another player plays a card, you have a moment to block it.";
    case "hand-over":
      return "Nobody else holds a card.";
    default:
      return "It needs a partner, and everyone else is sitting out.";
  }
}

export function discard({ cards, picked: [card], send }: Asking): Ask {
  return {
    title,
    cards: 1,
    text: card ? `Discard ${cards[card].title}?` : "Your turn. First pick a card to discard.",
    detail: `A hand holds ${HAND_LIMIT} cards at most.`,
    actions: [confirming("Discard", card ? send({ type: "discard", card }) : null)],
  };
}

export function trading(asking: Asking): Ask {
  return {
    title,
    silent: true,
    text: "Your turn is still open for trades.",
    actions: [dealing(asking), passing(asking, "End turn")],
  };
}

export function perform({ table, cards, send }: Asking): Ask {
  const card = table.view.play?.card;
  return {
    title: "Perform",
    text: `The floor is yours. ${(card && cards[card].performance) ?? ""}`,
    detail: "Say it aloud, or write it in Talk. Then the others vote.",
    actions: [confirming("Start the vote", send({ type: "performed" }))],
  };
}

export function pick({ prompt, draft: { partner }, redraft, send }: Asking): Ask {
  return {
    title: "Pick who joins",
    text:
      partner === null
        ? "Several players offered to join you. Pick a seat."
        : `Work with ${who(partner)}?`,
    detail: "Only the one you pick spends cards, and draws as many again.",
    aim: { target: null, partner },
    seats: {
      open: prompt.choices.flatMap((choice) => (choice.type === "pick" ? [choice.seat] : [])),
      pick: (seat) => redraft({ partner: seat }),
    },
    actions: [
      confirming("Confirm", partner === null ? null : send({ type: "pick", seat: partner })),
    ],
  };
}
