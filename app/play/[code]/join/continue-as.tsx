"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { signOut } from "./leave";
import { confirmStudent, isSameStudent } from "./this-browser";

interface ContinueAsProps {
  code: string;
  title: string;
  name: string;
  children: ReactNode;
}

/** Holds a student's page back until it is plain that the browser has not changed hands. */
export function ContinueAs({ code, title, name, children }: ContinueAsProps): ReactNode {
  const [confirmed, setConfirmed] = useState(false);
  // Only the browser can tell a reload from an arrival.
  if (!useInBrowser()) return <EntryPage title={title} lead="Opening…" />;
  if (confirmed || isSameStudent(code)) return children;
  return (
    <EntryPage
      title={
        <>
          Continue as <bdi translate="no">{name}</bdi>?
        </>
      }
      lead={title}
      footer="“Not me” signs them out of this browser, so that you can join as yourself."
    >
      <div className="flex flex-col gap-3">
        <Button
          tone="primary"
          size="large"
          onClick={() => {
            confirmStudent(code);
            setConfirmed(true);
          }}
        >
          Continue
        </Button>
        <Button size="large" onClick={() => void signOut(code)}>
          Not me
        </Button>
      </div>
    </EntryPage>
  );
}
