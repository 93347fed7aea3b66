// Ordinary bots almost never tie in Office Gossip, so these conspire to.

import type { Bot } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { atSeat } from "@/lib/engine/seat";
import { officeGossip } from "@/lib/games/office-gossip/game";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";

const MOST_TIED = 4;
let gossip = 0;

/** Some managers come through safe with a point each, one is demoted, and the gossip is caught. */
const conspirator: Bot<OfficeGossip> = {
  plan({ seat, view, prompts: [prompt] }) {
    if (atSeat(view.seats, seat).role === "gossip") gossip = seat;
    const round = view.rounds.length;
    const tied = Math.min(MOST_TIED, Math.floor(view.seats.length / 2));
    const managers = view.seats.filter((each) => each.seat !== gossip);
    const scapegoat = round > tied + 1 ? gossip : managers[round - 1]?.seat;
    const slanders = seat === gossip && round > tied;
    const card = slanders ? "slander" : seat === scapegoat ? 1 : "no-comment";
    const { id, choices } = prompt!;
    if (view.rounds.at(-1)?.pointers.some((each) => each.seat === seat) && view.phase === "point")
      return null;
    const choice = choices.find((each) =>
      each.type === "whisper" ? each.card === card : each.type === "point" && each.at === scapegoat,
    );
    return { move: { type: "answer", prompt: id, choice: choice ?? choices[0]! }, thinkMs: 100 };
  },
};

export const GOSSIP_WITH_A_TIE = { ...officeGossip, bots: { conspirator } } as Game;
