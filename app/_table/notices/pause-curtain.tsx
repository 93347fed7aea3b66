import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { FOCUS_HOME } from "../input/use-kept-focus";

const WHY = {
  instructor: "The instructor has paused the game.",
  idle: "Nobody has moved for a while.",
  unwatched: "Only bots were playing, and nobody was watching.",
  fault: "Something went wrong at this table, and the instructor has been told.",
};

export function PauseCurtain(): ReactNode {
  const { pause, userTexts, request } = useTable();
  if (!pause) return null;
  return (
    <div className="absolute inset-0 z-30 grid justify-items-center rounded-xl bg-paper/70 p-4 tall:items-center">
      <div
        {...FOCUS_HOME}
        role="status"
        className="panel sticky top-24 flex h-fit max-w-md animate-rise flex-col items-center gap-2 px-8 py-6 text-center shadow-lifted"
      >
        <Pause className="size-7 text-accent" />
        <h2 className="text-2xl">Paused</h2>
        {pause.label && <p className="text-lg wrap-anywhere">{userTexts[pause.label]}</p>}
        <p className="text-sm text-soft">{`${WHY[pause.why]} Every timer is stopped.`}</p>
        {(pause.why === "idle" || pause.why === "unwatched") && (
          <Button tone="primary" className="mt-2" onClick={() => void request({ type: "wake" })}>
            Carry on
          </Button>
        )}
      </div>
    </div>
  );
}
