import { Megaphone, X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";

const SHOWN_MS = 30_000;

/**
 * It covers the top bar, so that nothing moves under the pointer when it appears. It hides when the
 * keyboard's focus enters the bar. On a phone it lies over the middle.
 */
export function Announcement(): ReactNode {
  const { announcement, userTexts } = useTable();
  // An announcement from before this page was opened is only shown in the history.
  const [read, setRead] = useState(announcement);
  useEffect(() => {
    const hiding = setTimeout(() => setRead(announcement), SHOWN_MS);
    return () => clearTimeout(hiding);
  }, [announcement]);
  if (announcement === null || announcement === read || !userTexts[announcement]) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-3 top-1 z-40 peer-has-focus-visible:top-auto peer-has-focus-visible:bottom-1 mx-auto flex max-w-2xl animate-rise items-center gap-3 rounded-xl bg-accent py-1 pr-1 pl-4 text-on-accent shadow-lifted phone:inset-x-2 phone:top-(--middle-top) phone:bottom-auto phone:text-sm"
    >
      <Megaphone className="size-5 shrink-0" aria-label="From the instructor" />
      <p className="flex-1 font-medium wrap-anywhere">{userTexts[announcement]}</p>
      <Button tone="primary" aria-label="Dismiss" onClick={() => setRead(announcement)}>
        <X />
      </Button>
    </div>
  );
}
