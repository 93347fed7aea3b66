import { GraduationCap } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import type { StudentScreen } from "@/lib/live/screens";
import { Leave } from "./join/leave";

const Practice = onDemand(() => import("./practice/practice"), OPENING);

export function WaitingRoom({
  screen: { code, name, title, launched, lostSeat },
  offers,
}: {
  screen: StudentScreen;
  /** Hidden during a practice, since they would cover its table. */
  offers: ReactNode;
}): ReactNode {
  const [practice, setPractice] = useState<"offered" | "open" | "left">("offered");
  if (practice === "open") return <Practice code={code} onLeave={() => setPractice("left")} />;
  return (
    <>
      <EntryPage
        title={
          <>
            You’re in, <bdi translate="no">{name}</bdi>
          </>
        }
        lead={title}
        footer={
          <>
            <p className="mb-1">
              If you close this page or your laptop, open the same address to come back.
            </p>
            <Leave code={code} name={name} />
          </>
        }
      >
        <p role="status" className="rounded-lg bg-well p-4 text-center">
          {lostSeat
            ? whyUnseated(lostSeat)
            : launched
              ? "A game is under way. Your instructor can see that you are waiting, and can seat you if a seat is free. If none is, sit with a classmate and share their role, or practise until the next game."
              : "Keep this page open. Your table appears here when the game starts."}
        </p>
        <Button
          size="large"
          className="mt-4 w-full"
          autoFocus={practice === "left"}
          onClick={() => setPractice("open")}
        >
          <GraduationCap />
          Practise while you wait
        </Button>
      </EntryPage>
      {offers}
    </>
  );
}

function whyUnseated({ table, to }: NonNullable<StudentScreen["lostSeat"]>): string {
  return to === null
    ? `A bot is playing your seat at table ${table}. Your instructor can see that you are waiting, and can give it back.`
    : `While you were away, your seat at table ${table} went to ${to}. Your instructor can see that you are waiting, and can give you another now or in the next game.`;
}
