import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhraseText } from "@/app/_ui/table/seats";
import { isFormed } from "@/lib/engine/alliances/state";
import { whoAll } from "@/lib/engine/phrase";

/** Who is allied with whom. A neighbour can see the screen, so secret ones stay in the Deals tab. */
export function OpenAlliances(): ReactNode {
  const open = useTable().alliances.filter((each) => isFormed(each) && !each.secret);
  if (open.length === 0) return null;
  return (
    <ul
      aria-label="Open alliances"
      className="flex max-h-28 shrink-0 flex-col gap-1 overflow-y-auto border-b px-1.5 pb-2 text-xs"
    >
      {open.map(({ id, name, members }) => (
        <li key={id} className="flex animate-rise gap-1.5 wrap-anywhere">
          <Handshake aria-hidden className="size-4 shrink-0 text-accent" />
          <PhraseText phrase={`${name}: ${whoAll(members)}`} />
        </li>
      ))}
    </ul>
  );
}
