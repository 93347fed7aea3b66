import { GraduationCap, LogOut, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";

/** On a laptop it sits beside the hand, under the side panel. On a phone it follows the scroll. */
export function Coach(): ReactNode {
  const { practice, status } = useTable();
  if (!practice) return null;
  return (
    <section
      aria-label="Your coach"
      className="flex shrink-0 flex-col gap-2 rounded-xl bg-accent px-4 py-2 text-on-accent shadow-lifted max-lg:top-1 max-lg:z-20 lg:col-start-2 lg:row-start-2 lg:mt-3 lg:min-h-44 lg:w-76 lg:py-3 tall:max-lg:sticky"
    >
      <h2 className="flex items-center gap-2 text-lg max-lg:sr-only">
        <GraduationCap className="size-5" />
        Your coach
      </h2>
      <p className="text-sm leading-snug max-lg:min-h-[4lh] lg:text-[15px] [&_svg]:stroke-on-accent">
        <PhraseText phrase={practice.coach} />
      </p>
      {status !== "playing" && (
        <Button className="my-1 text-ink focus-visible:outline-on-accent" onClick={practice.leave}>
          Back to the waiting room
        </Button>
      )}
    </section>
  );
}

/** In the top bar, where a real table has "Raise hand". */
export function PracticeButtons(): ReactNode {
  const { practice } = useTable();
  return (
    <>
      <Button tone="quiet" aria-label="Start again" onClick={practice?.restart}>
        <RotateCcw />
        <span className="max-md:hidden">Start again</span>
      </Button>
      <Button tone="quiet" aria-label="Leave practice" onClick={practice?.leave}>
        <LogOut />
        <span>
          Leave<span className="max-md:hidden"> practice</span>
        </span>
      </Button>
    </>
  );
}
