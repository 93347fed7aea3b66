import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";

export function NothingPlayed({ sessionId }: { sessionId: string }): ReactNode {
  return (
    <main className="mx-auto max-w-md space-y-4 px-4 py-24 text-center">
      <h2 className="text-2xl">Nothing to debrief yet</h2>
      <p className="text-soft">
        Seat the class and launch a game. Each table’s charts then appear here, and fill in as it
        plays.
      </p>
      <Link href={`/sessions/${sessionId}/tables`} className={buttonClass({ tone: "primary" })}>
        Set up the tables
      </Link>
    </main>
  );
}
