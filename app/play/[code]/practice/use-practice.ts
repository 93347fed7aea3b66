import { useEffect, useRef, useState } from "react";
import { fetchValue } from "@/app/_live/send";
import { serverNow } from "@/app/_ui/time/server-clock";
import type { Phrase } from "@/lib/engine/phrase";
import type { Result } from "@/lib/engine/result";
import type { SeatScene } from "@/lib/live/screens";
import type { Beat, Passage, PracticeSoFar } from "@/lib/practice/replay";
import type { JournalItem } from "@/lib/tables/journal";
import type { StudentCommand } from "@/lib/tables/requests";

/** Asks the server what follows from these moves. */
export type Replay = (moves: PracticeSoFar["moves"]) => Promise<Result<Passage>>;

interface Playing {
  moves: PracticeSoFar["moves"];
  passage: Passage;
  beat: Beat;
  shownAt: number;
}

interface LivePractice {
  scene: SeatScene;
  journal: JournalItem[];
  coach: Phrase;
  request(request: StudentCommand): Promise<boolean>;
}

function begin(moves: Playing["moves"], passage: Passage): Playing {
  return { moves, passage, beat: passage.beats[0], shownAt: serverNow() };
}

/**
 * Shows the practice's steps in turn. A move applies to the step on screen, and the later steps are
 * discarded.
 */
export function usePractice(replay: Replay, opening: Passage): LivePractice {
  const [playing, setPlaying] = useState(() => begin([], opening));
  const [asking, setAsking] = useState(false);
  const latest = useRef(playing);
  const queue = useRef(Promise.resolve(true));
  const { passage, beat, shownAt } = playing;

  useEffect(() => {
    const next = passage.beats[passage.beats.indexOf(beat) + 1];
    if (!next || asking) return undefined;
    const waiting = setTimeout(
      () => setPlaying((latest.current = { ...latest.current, beat: next, shownAt: serverNow() })),
      next.waitMs,
    );
    return () => clearTimeout(waiting);
  }, [passage, beat, asking]);

  async function move(request: StudentCommand): Promise<boolean> {
    setAsking(true);
    const moves = [...latest.current.moves, { after: latest.current.beat.step, request }];
    const sequel = await fetchValue(() => replay(moves));
    if (sequel) setPlaying((latest.current = begin(moves, sequel)));
    setAsking(false);
    return sequel !== null;
  }

  const timers = Object.entries(beat.scene.timers).map(([id, timer]) => [
    id,
    "leftMs" in timer ? { ms: timer.ms, endsAt: shownAt + timer.leftMs } : timer,
  ]);
  return {
    scene: { ...beat.scene, timers: Object.fromEntries(timers) },
    journal: passage.journal.slice(0, beat.told),
    coach: beat.coach,
    // One click may send two requests, and the second must follow from the first.
    request: (request) => (queue.current = queue.current.then(() => move(request))),
  };
}
