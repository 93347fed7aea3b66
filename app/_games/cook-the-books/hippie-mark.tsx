import clsx from "clsx";
import type { ReactNode } from "react";
import { JOB_LOOKS } from "./looks";

export function HippieMark(): ReactNode {
  const { Icon, ink } = JOB_LOOKS.hippie;
  return (
    <Icon role="img" aria-label="hippie" className={clsx("size-4 shrink-0", ink)}>
      <title>A hippie: certainly not an auditor</title>
    </Icon>
  );
}
