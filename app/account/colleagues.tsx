"use client";

import type { ReactNode } from "react";
import { InviteForm } from "@/app/_auth/invite-form";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Tag } from "@/app/_ui/controls/tag";
import { inviteInstructor, shutAccountOut, withdrawInvitation } from "./actions";
import { RemoveAccount } from "./remove-account";

export interface Colleague {
  /** Of their account, or their invitation. */
  id: string;
  email: string;
  standing: "owner" | "instructor" | "shut out" | "invited";
  note: string;
}

export function Colleagues({ colleagues }: { colleagues: Colleague[] }): ReactNode {
  const active = colleagues.filter(({ standing }) => ["owner", "instructor"].includes(standing));
  return (
    <section className="panel p-5 pb-2">
      <h2 className="text-xl">Instructors</h2>
      <p className="mb-3 text-sm text-soft">
        Each has sessions of their own, which nobody else can open here unless they are shared.
      </p>
      <InviteForm
        label="A colleague’s e-mail"
        submitLabel="Invite"
        invite={inviteInstructor}
        invited={colleagues.flatMap(({ email, standing }) => (standing === "invited" ? email : []))}
      />
      <ul className="mt-4 divide-y border-t">
        {colleagues.map(({ id, email, standing, note }) => (
          <li key={id} className="flex items-center gap-2 py-2.5">
            <span className="min-w-0 flex-1 wrap-anywhere">
              <span className="block font-medium">{email}</span>
              <span className="text-sm text-soft">{note}</span>
            </span>
            {standing === "owner" && <Tag>Owner</Tag>}
            {standing === "instructor" && (
              <ConfirmButton
                size="small"
                aria-label={`Shut out ${email}`}
                question="Shut this account out?"
                consequence={`${email} is signed out everywhere, and cannot sign in until you let them back in. Their sessions are kept. You can then remove the account, and hand them on.`}
                confirmLabel="Shut out"
                onConfirm={() => void send(() => shutAccountOut({ id, shutOut: true }))}
              >
                Shut out
              </ConfirmButton>
            )}
            {standing === "shut out" && (
              <>
                <Button
                  size="small"
                  aria-label={`Let back in ${email}`}
                  onClick={() => void send(() => shutAccountOut({ id, shutOut: false }))}
                >
                  Let back in
                </Button>
                <RemoveAccount id={id} email={email} others={active} />
              </>
            )}
            {standing === "invited" && (
              <>
                <Tag tone="call">Invited</Tag>
                <Button
                  size="small"
                  aria-label={`Withdraw the invitation of ${email}`}
                  onClick={() => void send(() => withdrawInvitation(id))}
                >
                  Withdraw
                </Button>
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
