"use client";

import { useRouter } from "next/navigation";
import { useActionState, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { Problem, TextField } from "@/app/_ui/fields";
import { refuse } from "@/lib/engine/result";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import { joinSession } from "./actions";

/** The token comes with the page, so that a join whose answer is lost can be sent again. */
export function JoinForm({ code, token }: { code: string; token: string }): ReactNode {
  const router = useRouter();
  const [typed, submit, pending] = useActionState(
    async (_: unknown, form: FormData) => {
      const name = form.get("name") as string;
      const joined = await joinSession(code, { name, token }).catch(() =>
        refuse("That did not get through. Check your Wi-Fi, and try again."),
      );
      if (joined.ok) router.refresh();
      return { name, problem: joined.ok ? null : joined.reason };
    },
    { name: "", problem: null },
  );
  return (
    <form action={submit} className="flex flex-col gap-4">
      <TextField
        label="Your name"
        hint="As your classmates know you."
        name="name"
        defaultValue={typed.name}
        required
        autoFocus
        autoComplete="name"
        maxLength={LONGEST_NAME}
        className="text-lg"
      />
      <Problem>{typed.problem}</Problem>
      <Button type="submit" tone="primary" size="large" disabled={pending}>
        Join
      </Button>
    </form>
  );
}
