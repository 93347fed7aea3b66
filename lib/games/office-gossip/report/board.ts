// The round in progress, seat by seat, for the replay.

import type { Tone } from "@/lib/charts/description";
import type { MatrixCell } from "@/lib/charts/matrix/chart";
import { counted, who, type Phrase } from "@/lib/engine/phrase";
import type { Board } from "@/lib/engine/report/report";
import { cardName } from "../cards";
import { pointingAt, targetOf } from "../pointers";
import type { RoundView, SeatView, View } from "../view";

type Column = (player: SeatView, round: RoundView | undefined) => MatrixCell | null;

const cell = (text: Phrase, tone: Tone = "neutral", weight = 0): MatrixCell => ({
  text,
  tone,
  weight,
});

const COLUMNS: Record<string, Column> = {
  Role: ({ role }) => role && (role === "gossip" ? cell("Gossip", "bad", 1) : cell("Manager")),
  Whispered({ seat }, round) {
    const card = round?.whispers.find((whisper) => whisper.seat === seat)?.card;
    if (card === undefined) return null;
    return card === "slander" ? cell(cardName(card), "bad", 1) : cell(cardName(card));
  },
  "Pointed at"({ seat }, round) {
    const target = targetOf(round?.pointers ?? [], seat);
    return target === null ? null : cell(target === seat ? "Volunteered" : who(target));
  },
  Drew({ seat }, round) {
    const { length } = pointingAt(round?.pointers ?? [], seat);
    if (!round || length === 0) return null;
    return cell(counted(length, "hand"), "second", length / round.whisperers.length);
  },
};

export function board({ seats, rounds }: View): Board {
  return {
    title: "Each player in this round",
    rowLabel: "Player",
    columnLabel: "",
    rows: seats.map(({ seat }) => who(seat)),
    columns: Object.keys(COLUMNS),
    cells: seats.map((player) => Object.values(COLUMNS).map((of) => of(player, rounds.at(-1)))),
  };
}
