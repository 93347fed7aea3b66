"use client";

import { LogOut } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { forgetStudent } from "@/app/play/[code]/join/this-browser";
import { closeLinks } from "./close-links";

const newChannel = (): BroadcastChannel => new BroadcastChannel("signed out");

async function signOut(): Promise<void> {
  if (!(await closeLinks())) return;
  forgetStudent(localStorage, sessionStorage);
  newChannel().postMessage(null);
  location.replace("/me");
}

export function SignOutButton({ name }: { name: string }): ReactNode {
  // Their other tabs must not go on showing what they wrote.
  useEffect(() => {
    const channel = newChannel();
    channel.onmessage = () => location.replace("/me");
    return () => channel.close();
  }, []);
  return (
    <ConfirmButton
      tone="quiet"
      className="min-h-11 print:hidden"
      question={`Sign ${name} out of this browser?`}
      consequence="Your work is kept. To come back, open your private link again."
      confirmLabel="Sign out"
      onConfirm={() => void signOut()}
    >
      <LogOut />
      Sign out
    </ConfirmButton>
  );
}
