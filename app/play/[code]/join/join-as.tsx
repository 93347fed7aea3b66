"use client";

import { useEffect, useState, useTransition, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { joinByLink } from "../actions";
import { LOST } from "../join-form";
import { PrivacyNotice } from "../privacy/notice";
import { signOut } from "./leave";
import { confirmStudent, forgetStudent } from "./this-browser";

interface JoinAsProps {
  code: string;
  /** It comes with the page, so that a join whose answer is lost can be sent again. */
  token: string;
  title: string;
  name: string;
  /** Whether another device has joined under this name. */
  elsewhere: boolean;
}

/** In place of the list of names, for a browser that has used a private link. */
export function JoinAs({ code, title, name, elsewhere, ...first }: JoinAsProps): ReactNode {
  const [token] = useState(first.token);
  const [problem, setProblem] = useState<string | null>(null);
  const [pending, start] = useTransition();
  const isLive = useInBrowser();
  useEffect(() => forgetStudent(sessionStorage), []);

  function enter(): void {
    confirmStudent(code);
    start(async () => {
      const entered = await joinByLink(code, { token }).catch(() => null);
      setProblem(entered?.ok ? null : (entered?.reason ?? LOST));
    });
  }

  return (
    <EntryPage
      title={
        <>
          Join as <bdi translate="no">{name}</bdi>?
        </>
      }
      lead={title}
      footer={<PrivacyNotice />}
    >
      <div className="flex flex-col gap-3">
        {elsewhere && (
          <p className="rounded-lg bg-well p-3 text-sm">
            Another device has joined as you, and will be signed out. If it is not yours, tell your
            instructor first.
          </p>
        )}
        <Problem>{problem}</Problem>
        <Button
          tone="primary"
          size="large"
          aria-busy={pending}
          disabled={pending || !isLive}
          onClick={enter}
        >
          {elsewhere ? "Move to this device" : "Join"}
        </Button>
        <Button size="large" disabled={!isLive} onClick={() => void signOut(code)}>
          Not me
        </Button>
      </div>
    </EntryPage>
  );
}
