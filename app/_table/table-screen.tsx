"use client";

import { createElement, useState, type ComponentType, type ReactNode } from "react";
import { screensOf } from "@/app/_games/registry";
import { TableContext, type TableHandle } from "@/app/_games/screens";
import { useUntilShown } from "@/app/_live/use-until-shown";
import { showSending } from "@/app/_ui/controls/sending";
import { TableNamesContext } from "@/app/_ui/table/seats";
import type { SeatScene } from "@/lib/live/screens";
import type { StudentCommand } from "@/lib/tables/requests";

export interface TableScreenProps extends Pick<TableHandle, "simulated" | "journal" | "practice"> {
  content: unknown;
  scene: SeatScene;
  onRequest: TableHandle["request"];
  /** In place of the game's table. */
  screen?: ComponentType;
}

/** Hands a table, real or for practice, to its game's screen. */
export function TableScreen({ scene, onRequest, screen, ...rest }: TableScreenProps): ReactNode {
  const [movesOnTheirWay, setMovesOnTheirWay] = useState(0);
  const untilShown = useUntilShown(scene, rest.journal);

  function request(request: StudentCommand): Promise<boolean> {
    const moves = request.type === "move" ? 1 : 0;
    setMovesOnTheirWay((count) => count + moves);
    const taken = onRequest(request);
    void showSending(untilShown(taken)).then(() => setMovesOnTheirWay((count) => count - moves));
    return taken;
  }

  const screens = screensOf(scene.game.id);
  const table: TableHandle = {
    ...scene,
    ...rest,
    busy: movesOnTheirWay > 0,
    request,
    answer: (prompt, choice) =>
      request({ type: "move", move: { type: "answer", prompt: prompt.id, choice } }),
    act: (act, text) =>
      request({ type: "move", move: { type: "act", act }, ...(text && { text }) }),
  };
  return (
    <TableContext value={table}>
      <TableNamesContext value={{ ...scene, me: scene.seat }}>
        {createElement(screen ?? ((scene.onPaper && screens.PaperTable) || screens.Table))}
      </TableNamesContext>
    </TableContext>
  );
}
