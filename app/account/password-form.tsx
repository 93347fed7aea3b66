"use client";

import { useState, type ReactNode } from "react";
import { signInWith } from "@/app/_auth/sign-in";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { toast } from "@/app/_ui/controls/toasts";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { refuse, type Result } from "@/lib/engine/result";
import { Form } from "@/app/_ui/controls/form";
import { choosePassword } from "./actions";

const EMPTY = { current: "", password: "", again: "" };

export function PasswordForm({ email, shortest }: { email: string; shortest: number }): ReactNode {
  const [typed, setTyped] = useState(EMPTY);
  const { problem, pending, attempt } = useAttempt();

  async function change(): Promise<Result> {
    const { current, password, again } = typed;
    if (password !== again) return refuse("The two new passwords differ.");
    const changed = await choosePassword({ current, password });
    // The change has signed out every browser, and this one too.
    return changed.ok ? signInWith({ email, password }) : changed;
  }

  function field(key: keyof typeof EMPTY, label: string, hint?: string): ReactNode {
    return (
      <TextField
        label={label}
        hint={hint}
        type="password"
        autoComplete={key === "current" ? "current-password" : "new-password"}
        required
        value={typed[key]}
        onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
      />
    );
  }

  return (
    <Form
      className="flex flex-col gap-3"
      onSubmit={() =>
        attempt(change, () => {
          setTyped(EMPTY);
          toast("Your password is changed.");
        })
      }
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <div className="grid gap-3 sm:grid-cols-3">
        {field("current", "Current password")}
        {field("password", "New password", `At least ${shortest} characters.`)}
        {field("again", "New password again")}
      </div>
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" disabled={pending}>
          Change password
        </Button>
        <p className="text-sm text-soft">Your other browsers will be signed out.</p>
      </div>
    </Form>
  );
}
