"use client";

import { createElement, useState, type ReactNode } from "react";
import { screensOf } from "@/app/_games/registry";
import { TableContext, type TableHandle } from "@/app/_games/screens";
import { send } from "@/app/_live/send";
import { CastContext } from "@/app/_ui/seats";
import type { SeatScene } from "@/lib/live/screens";
import type { JournalItem } from "@/lib/tables/journal";
import type { Request } from "@/lib/tables/requests";
import { sendRequest } from "./actions";

interface SeatedProps {
  code: string;
  simulated: boolean;
  scene: SeatScene;
  journal: JournalItem[];
}

/** Hands the table to its game's screen. */
export function Seated({ code, simulated, scene, journal }: SeatedProps): ReactNode {
  const [movesOnTheirWay, setMovesOnTheirWay] = useState(0);

  async function request(request: Request): Promise<boolean> {
    const moves = request.type === "move" ? 1 : 0;
    setMovesOnTheirWay((count) => count + moves);
    const taken = await send((id) => sendRequest(code, { table: scene.id, id, request }));
    setMovesOnTheirWay((count) => count - moves);
    return taken;
  }

  const table: TableHandle = {
    ...scene,
    simulated,
    journal,
    busy: movesOnTheirWay > 0,
    request,
    answer: (prompt, choice) =>
      request({ type: "move", move: { type: "answer", prompt: prompt.id, choice } }),
    act: (act, text) =>
      request({ type: "move", move: { type: "act", act }, ...(text && { text }) }),
  };
  return (
    <TableContext value={table}>
      <CastContext value={{ sitters: scene.sitters, me: scene.seat, labels: scene.labels }}>
        {createElement(screensOf(scene.game.id).Table)}
      </CastContext>
    </TableContext>
  );
}
