"use client";

import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Lapses } from "@/app/_table/notices/lapse";
import { TableShell } from "@/app/_table/table-shell";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { Ask } from "./ask";
import { Briefing } from "./briefing";
import { Ending } from "./ending";
import { NoticeBoard } from "./notice-board";
import { Pocket } from "./pocket";
import { Room } from "./room";
import { Rules } from "./rules";
import { useHand } from "./use-hand";
import "./office.css";

const KEYS = [
  { keys: "Space", does: "Show or hide your role and cards" },
  { keys: "1 to 7", does: "Pick a card, while they show" },
  { keys: "← →", does: "Move between the people you can point at" },
  { keys: "Enter", does: "Whisper the card, or point" },
  { keys: "Backspace", does: "Stop pointing" },
];

const LAPSES: Lapses = {
  briefing: "the game began. Look at your cards",
  whisper: "you whispered a card at random",
  point: "you pointed at nobody",
  tie: "you backed nobody",
};

const SECRET_ROLE =
  "Your seat has a secret role, and you may be the gossip. At the table, shield your screen and open your role and cards.";

export default function Table(): ReactNode {
  const { view } = useTable<OfficeGossip>();
  return (
    <TableShell rules={<Rules view={view} />} secretRole={SECRET_ROLE} keys={KEYS} lapses={LAPSES}>
      <Board />
    </TableShell>
  );
}

function Board(): ReactNode {
  const { view } = useTable<OfficeGossip>();
  const hand = useHand();
  const round = view.rounds.at(-1);
  if (view.outcome || !round) {
    return (
      <>
        {view.outcome ? <Ending outcome={view.outcome} /> : <Briefing hand={hand} />}
        <Ask hand={hand} />
      </>
    );
  }
  return (
    <>
      <NoticeBoard view={view} />
      <Room round={round} hand={hand} />
      <Ask hand={hand} />
      <Pocket hand={hand} round={round} />
    </>
  );
}
