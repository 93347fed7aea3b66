"use client";

import type { CSSProperties, ReactNode } from "react";
import type { WatchedActivity } from "@/lib/live/console/console-screen";
import { useConsole } from "../console";
import { AT_A_GLANCE, FEW, TableCard } from "./table-card";
import styles from "./wall.module.css";

function columnsFor(tables: number): number {
  if (tables <= 4) return Math.min(tables, 2);
  if (tables <= FEW) return 3;
  return tables <= AT_A_GLANCE ? 4 : 8;
}

/** On a laptop the cards share out all of its room, and their type grows with them. */
export function Wall({ activity }: { activity: WatchedActivity }): ReactNode {
  const { secretsUntil } = useConsole();
  const { length } = activity.tables;
  const columns = columnsFor(length);
  return (
    <div className={styles.room}>
      <ol
        aria-label="Tables"
        data-few={length <= FEW || undefined}
        data-secrets={secretsUntil ? true : undefined}
        style={{ "--columns": columns, "--rows": Math.ceil(length / columns) } as CSSProperties}
        className={styles.wall}
      >
        {activity.tables.map((table) => (
          <TableCard key={table.id} activity={activity} table={table} />
        ))}
      </ol>
    </div>
  );
}
