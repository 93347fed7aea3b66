"use client";

import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { DONE } from "@/lib/engine/result";

/** The university's sign-on button, shown above the password form. */
export function SignOnButton({ name, next }: { name: string; next: string }): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <div className="mb-4 flex flex-col gap-4">
      <Button
        tone="primary"
        size="large"
        disabled={pending}
        onClick={() => attempt(() => signIn("university", { callbackUrl: next }).then(() => DONE))}
      >
        <span className="whitespace-normal">{`Sign in with ${name}`}</span>
      </Button>
      <Problem>{problem}</Problem>
      <p className="flex items-center gap-3 text-sm text-soft before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
    </div>
  );
}
