import { GraduationCap, LogOut, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";

/** On a laptop it sits beside the hand, under the side panel. On a phone it is above the board. */
export function Coach(): ReactNode {
  const { practice, status } = useTable();
  if (!practice) return null;
  return (
    <section
      aria-label="Your coach"
      className="flex shrink-0 flex-col gap-2 rounded-xl bg-accent px-4 py-2 text-on-accent shadow-lifted lg:col-start-2 lg:row-start-2 lg:mt-3 lg:min-h-44 lg:w-76 lg:py-3 phone:flex-row phone:items-center phone:px-2.5 phone:py-1 phone:shadow-none"
    >
      <h2 className="flex items-center gap-2 text-lg max-lg:sr-only">
        <GraduationCap className="size-5" />
        Your coach
      </h2>
      <p className="text-sm leading-snug lg:text-[15px] phone:min-h-[3lh] phone:flex-1 phone:content-center phone:text-[13px] phone:leading-4 [&_svg]:stroke-on-accent">
        <PhraseText phrase={practice.coach} />
      </p>
      {status !== "playing" && (
        <Button
          className="my-1 text-ink focus-visible:outline-on-accent phone:w-28 phone:px-1 phone:text-[13px] phone:leading-4 phone:whitespace-normal"
          onClick={practice.leave}
        >
          {practice.leaveLabel}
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
      <Button tone="quiet" onClick={practice?.restart}>
        <RotateCcw />
        Start again
      </Button>
      <Button tone="quiet" onClick={practice?.leave}>
        <LogOut />
        Leave practice
      </Button>
    </>
  );
}
