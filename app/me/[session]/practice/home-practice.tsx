"use client";

import type { ReactNode } from "react";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { PracticeTable } from "@/app/play/[code]/practice/practice-table";
import type { Passage } from "@/lib/practice/replay";
import { practiseHomework } from "../homework/actions";

interface HomePracticeProps {
  sessionId: string;
  game: string;
  opening: Passage;
}

export function HomePractice({ sessionId, game, opening }: HomePracticeProps): ReactNode {
  return (
    useInBrowser() && (
      <PracticeTable
        opening={opening}
        replay={(moves) => practiseHomework(sessionId, { game, moves })}
        leaveLabel="Back to your homework"
        onLeave={() => location.replace(`/me/${sessionId}`)}
      />
    )
  );
}
