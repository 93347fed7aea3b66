"use client";

import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { TableScreen } from "@/app/_table/table-screen";
import type { SeatScene } from "@/lib/live/screens";
import type { JournalItem } from "@/lib/tables/journal";
import { sendRequest } from "./actions";

interface SeatedProps {
  code: string;
  simulated: boolean;
  scene: SeatScene;
  journal: JournalItem[];
}

export function Seated({ code, ...table }: SeatedProps): ReactNode {
  return (
    <TableScreen
      {...table}
      onRequest={(request) =>
        send((id) => sendRequest(code, { table: table.scene.id, id, request }))
      }
    />
  );
}
