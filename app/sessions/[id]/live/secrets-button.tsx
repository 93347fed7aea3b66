"use client";

import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { TimeLeft } from "@/app/_ui/time/countdown";
import { SECRETS_MS } from "@/lib/live/console/console-screen";
import { useConsole } from "../console";

export function SecretsButton(): ReactNode {
  const { secretsUntil, showSecrets } = useConsole();
  if (secretsUntil === null) {
    return (
      <Button
        title="Hands, roles, hidden counts and private talk, for 30 seconds. Not while the room can see this screen."
        onClick={() => showSecrets(true)}
      >
        <Eye />
        Show secrets
      </Button>
    );
  }
  return (
    <>
      <Button tone="bad" onClick={() => showSecrets(false)}>
        <EyeOff />
        Hide secrets
        <TimeLeft deadline={{ ms: SECRETS_MS, endsAt: secretsUntil }} />
      </Button>
      <div aria-hidden className="pointer-events-none fixed inset-0 z-40 border-4 border-bad" />
    </>
  );
}
