"use client";

import { useRouter } from "next/navigation";
import { useActionState, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { UNREACHABLE } from "@/app/_ui/hooks/use-attempt";
import type { Credentials } from "@/lib/auth/credentials";
import type { Result } from "@/lib/engine/result";
import { signInWith } from "./sign-in";

interface CredentialsFormProps {
  submitLabel: string;
  /** An e-mail address that is already known, and cannot be changed here. */
  email?: string;
  passwordHint?: string;
  /** Whether another way to sign in is offered above this form. */
  secondary?: boolean;
  /** Makes the account, when there is none yet. */
  register?: (credentials: Credentials) => Promise<Result>;
  /** Where to go once signed in. */
  next?: string;
}

export function CredentialsForm({
  submitLabel,
  email,
  passwordHint,
  secondary,
  register,
  next = "/sessions",
}: CredentialsFormProps): ReactNode {
  const router = useRouter();
  const [shown, setShown] = useState(false);

  async function enter(credentials: Credentials): Promise<string | null> {
    const registered = await register?.(credentials);
    const result = registered?.ok === false ? registered : await signInWith(credentials);
    if (!result.ok) return result.reason;
    router.push(next);
    return null;
  }

  const [typed, submit, pending] = useActionState(
    async (_: unknown, form: FormData) => {
      const credentials = {
        email: form.get("email") as string,
        password: form.get("password") as string,
      };
      const problem = await enter(credentials).catch(() => UNREACHABLE);
      return { ...credentials, problem };
    },
    { email: email ?? "", password: "", problem: null },
  );

  return (
    <form action={submit} className="flex flex-col gap-4">
      <TextField
        label="E-mail"
        name="email"
        type="email"
        autoComplete="username"
        required
        autoFocus={!email && !secondary}
        readOnly={!!email}
        defaultValue={typed.email}
        className="read-only:bg-well"
      />
      <TextField
        label="Password"
        hint={passwordHint}
        name="password"
        type={shown ? "text" : "password"}
        autoComplete={register ? "new-password" : "current-password"}
        required
        autoFocus={!!email && !secondary}
        defaultValue={typed.password}
      />
      <Button
        size="small"
        tone="quiet"
        className="-mt-3 self-end"
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      >
        {shown ? "Hide what I type" : "Show what I type"}
      </Button>
      <Problem>{typed.problem}</Problem>
      <Button type="submit" tone={secondary ? "plain" : "primary"} size="large" disabled={pending}>
        {submitLabel}
      </Button>
    </form>
  );
}
