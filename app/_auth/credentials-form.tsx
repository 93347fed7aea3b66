"use client";

import { signIn } from "next-auth/react";
import { useRouter } from "next/navigation";
import { useActionState, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { Problem, TextField } from "@/app/_ui/fields";
import type { Credentials } from "@/lib/auth/credentials";
import type { Result } from "@/lib/engine/result";

interface CredentialsFormProps {
  submitLabel: string;
  passwordHint?: string;
  /** Makes the account, when there is none yet. */
  register?: (credentials: Credentials) => Promise<Result>;
}

export function CredentialsForm({
  submitLabel,
  passwordHint,
  register,
}: CredentialsFormProps): ReactNode {
  const router = useRouter();
  const [shown, setShown] = useState(false);

  async function enter(credentials: Credentials): Promise<string | null> {
    const registered = await register?.(credentials);
    if (registered?.ok === false) return registered.reason;
    const result = await signIn("credentials", { ...credentials, redirect: false });
    if (!result?.ok) return "That e-mail address and password do not match.";
    router.push("/sessions");
    return null;
  }

  const [typed, submit, pending] = useActionState(
    async (_: unknown, form: FormData) => {
      const credentials = {
        email: form.get("email") as string,
        password: form.get("password") as string,
      };
      const problem = await enter(credentials).catch(
        () => "The app cannot be reached. Is it still running?",
      );
      return { ...credentials, problem };
    },
    { email: "", password: "", problem: null },
  );

  return (
    <form action={submit} className="flex flex-col gap-4">
      <TextField
        label="E-mail"
        name="email"
        type="email"
        autoComplete="username"
        required
        autoFocus
        defaultValue={typed.email}
      />
      <TextField
        label="Password"
        hint={passwordHint}
        name="password"
        type={shown ? "text" : "password"}
        autoComplete={register ? "new-password" : "current-password"}
        required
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
      <Button type="submit" tone="primary" size="large" disabled={pending}>
        {submitLabel}
      </Button>
    </form>
  );
}
