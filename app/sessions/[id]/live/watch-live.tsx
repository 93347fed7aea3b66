"use client";

import { Bot } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { watchBots } from "../actions";
import { useConsole } from "../console";

/** In a sample class whose games have ended, starts another and opens the wall. */
export function WatchLive(): ReactNode {
  const { id, simulated, activity } = useConsole();
  const router = useRouter();
  if (!simulated || !activity || activity.tables.some(({ status }) => status === "playing"))
    return null;

  async function watch(number: number): Promise<void> {
    if (await send(() => watchBots(id, number))) router.push(`/sessions/${id}/live`);
  }

  return (
    <Button onClick={() => void watch(activity.number + 1)}>
      <Bot />
      Watch bots play live
    </Button>
  );
}
