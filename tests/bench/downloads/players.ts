// Students with no browser, who keep their tables of Promotion moving and time each move.

import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import type { StudentScreen } from "@/lib/live/screens";
import { callAction } from "../../support/actions";

const THINK_MS = 300;

export function keepPlaying(url: string, code: string, tokens: string[]) {
  const page = `${url}/play/${code}`;
  const moves: { sentAt: number; ms: number }[] = [];
  let playing = true;

  async function play(token: string) {
    const cookie = `participant=${token}`;
    while (playing) {
      await sleep(THINK_MS);
      const frame = await fetch(`${page}/stream?poll`, { headers: { cookie } });
      const table = ((await frame.json()).screen as StudentScreen).table!;
      const prompt = table.prompts.find(({ optional }) => !optional);
      if (!prompt) continue;
      // Nobody wins by passing, so the games outlast the benchmark.
      const choices = prompt.choices as { type: string }[];
      const choice = choices.find(({ type }) => type === "pass") ?? choices[0];
      const request = { type: "move", move: { type: "answer", prompt: prompt.id, choice } };
      const sentAt = performance.now();
      const sent = { table: table.id, id: nanoid(), request };
      const answer = await callAction(page, cookie, "sendRequest", code, sent);
      if (!answer.ok) throw new Error(`A move was refused: ${answer.reason}`);
      moves.push({ sentAt, ms: performance.now() - sentAt });
    }
  }

  const players = Promise.all(tokens.map(play));
  return {
    /** How long each move took that was sent between these times. */
    delays: (from: number, to: number) =>
      moves.filter(({ sentAt }) => sentAt >= from && sentAt <= to).map(({ ms }) => ms),
    stop: () => ((playing = false), players),
  };
}
