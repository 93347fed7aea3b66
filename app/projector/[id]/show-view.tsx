import clsx from "clsx";
import type { ReactNode } from "react";
import { SlidePicture } from "@/app/_ui/slide-picture";
import { useClicker } from "@/app/sessions/[id]/debrief/present/use-clicker";
import type { Show } from "@/lib/live/slides-source";

export function ShowView({ id, show }: { id: string; show: Show }): ReactNode {
  const { activity, picture, blank, canFocus } = show;
  useClicker(id, activity, canFocus);
  return (
    <main
      translate="no"
      className={clsx("flex h-dvh items-center justify-center", (picture || blank) && "bg-[black]")}
    >
      <h1 className={picture || blank ? "sr-only" : "text-[6vh] text-soft"}>Debrief</h1>
      {picture && <SlidePicture picture={picture} className="w-[min(100vw,100dvh*16/9)]" />}
    </main>
  );
}
