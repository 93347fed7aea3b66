"use client";

import { type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { useReloadWhen } from "@/app/_ui/hooks/use-reload-when";
import { askForNumber, unpairThisDevice } from "./actions";

const LOOK_EVERY_MS = 1000;

export function AskButton(): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <div className="flex flex-col gap-4">
      <Button tone="primary" size="large" disabled={pending} onClick={() => attempt(askForNumber)}>
        Show a number
      </Button>
      <Problem>{problem}</Problem>
    </div>
  );
}

/** The page loads again once the number has been typed, or has lapsed. */
export function WaitingNumber({ number }: { number: string }): ReactNode {
  useReloadWhen(async () => {
    const response = await fetch("/pair/state", { signal: AbortSignal.timeout(5000) });
    return (await response.json()) === false;
  }, LOOK_EVERY_MS);
  return (
    <p role="status" translate="no" className="text-center text-5xl font-semibold tracking-wider">
      {`${number.slice(0, 3)} ${number.slice(3)}`}
    </p>
  );
}

export function UnpairButton(): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <>
      <Button tone="quiet" disabled={pending} onClick={() => attempt(unpairThisDevice)}>
        Unpair this device
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
