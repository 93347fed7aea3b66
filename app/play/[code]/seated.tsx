"use client";

import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { TableScreen, type TableScreenProps } from "@/app/_table/table-screen";
import { sendRequest } from "./actions";

type SeatedProps = Omit<TableScreenProps, "onRequest"> & { code: string };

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
