"use client";

import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { DONE, type Result } from "@/lib/engine/result";

interface LinkLoginProps {
  name: string;
  linked: boolean;
  /** Why the last try came back with nothing linked. */
  refusal: string | null;
}

async function link(): Promise<Result> {
  // The university must ask who this is, since someone else may be logged in there on this computer.
  await signIn("university", { callbackUrl: "/account" }, { prompt: "login" });
  return DONE;
}

export function LinkLogin({ name, linked, refusal }: LinkLoginProps): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <div className="mt-4 flex flex-col gap-2 border-t pt-4">
      <div className="flex flex-wrap items-center gap-3">
        <Button disabled={pending} onClick={() => attempt(link)}>
          {linked ? "Link another login" : "Link your login"}
        </Button>
        <p className="text-sm text-soft">
          {linked ? `You can sign in with ${name}.` : `Then you can sign in with ${name}.`}
        </p>
      </div>
      <Problem>{problem ?? refusal}</Problem>
    </div>
  );
}
