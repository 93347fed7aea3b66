import { useState, type ReactNode } from "react";
import { TableScreen } from "@/app/_table/table-screen";
import type { Passage } from "@/lib/practice/replay";
import { usePractice, type Replay } from "./use-practice";

interface PracticeTableProps {
  opening: Passage;
  replay: Replay;
  leaveLabel: string;
  onLeave: () => void;
}

export function PracticeTable(props: PracticeTableProps): ReactNode {
  const [attempt, setAttempt] = useState(1);
  return <Attempt key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}

function Attempt({
  opening,
  replay,
  leaveLabel,
  onLeave,
  onRestart,
}: PracticeTableProps & { onRestart: () => void }): ReactNode {
  const { scene, journal, coach, request } = usePractice(replay, opening);
  return (
    <TableScreen
      scene={scene}
      journal={journal}
      content={opening.content}
      simulated={false}
      practice={{ coach, leaveLabel, leave: onLeave, restart: onRestart }}
      onRequest={request}
    />
  );
}
