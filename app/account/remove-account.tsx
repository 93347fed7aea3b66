"use client";

import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Account } from "@/lib/auth/accounts";
import { removeInstructor } from "./actions";

type Named = Pick<Account, "id" | "email">;

export function RemoveAccount({ id, email, others }: Named & { others: Named[] }): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <DialogButton
      size="small"
      label="Remove"
      aria-label={`Remove ${email}`}
      heading="Remove this account?"
    >
      <Form
        className="flex flex-col gap-4"
        onSubmit={(fields) => attempt(() => removeInstructor({ id, to: fields.get("to") }))}
      >
        <p className="text-base wrap-anywhere text-soft">
          The account of {email} goes for good. Its courses, sessions, cases and decks are kept,
          with all their marks, and students’ links go on working.
        </p>
        <label className="flex flex-col gap-1 text-sm font-medium">
          Hand them to
          <select name="to" className="field font-normal">
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {other.email}
              </option>
            ))}
          </select>
        </label>
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          Hand over and remove
        </Button>
      </Form>
    </DialogButton>
  );
}
