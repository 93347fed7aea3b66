import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Paper } from "@/lib/games/promotion/paper/types";
import Rules from "../rules";

/** The rules follow, since they have the options that the instructor chose for this table. */
export function HowTo(): ReactNode {
  const { view, content: cards } = useTable<Paper>();
  return (
    <>
      <h3 className="eyebrow">Keeping score</h3>
      <ul className="mt-1 mb-4 list-disc space-y-1 pl-5 text-sm">
        <li>After each turn, tap whose it was and the points that changed, and save it.</li>
        <li>Name the card if you like. The debrief can then tell where points came from.</li>
        <li>If someone must lose a point that they don’t have, tap − at 0.</li>
        <li>Undo takes back the last turn, and Mend opens any turn.</li>
        <li>If this phone dies, anyone at the table can take over on theirs.</li>
      </ul>
      <h3 className="eyebrow mb-1">The game</h3>
      <Rules options={view.options} cards={cards} />
    </>
  );
}
