"use client";

import { LogOut } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { closeLinks } from "@/app/me/close-links";
import { showSending } from "@/app/_ui/controls/sending";
import { leaveSession } from "../actions";
import { forgetStudent } from "./this-browser";

const channelOf = (code: string): BroadcastChannel => new BroadcastChannel(`left ${code}`);

export const signOut = (code: string): Promise<void> => showSending(leave(code));

async function leave(code: string): Promise<void> {
  if (!(await closeLinks(code))) return;
  if (!(await send(() => leaveSession(code)))) return;
  forgetStudent(localStorage, sessionStorage);
  channelOf(code).postMessage(null);
  location.replace(`/play/${code}`);
}

interface LeaveProps {
  code: string;
  name: string;
  /** For a bar with little room. */
  brief?: boolean;
}

export function Leave({ code, name, brief }: LeaveProps): ReactNode {
  // A report in another tab has no stream to tell it that its reader has left.
  useEffect(() => {
    const channel = channelOf(code);
    channel.onmessage = () => location.replace(`/play/${code}`);
    return () => channel.close();
  }, [code]);
  return (
    <ConfirmButton
      tone="quiet"
      className="print:hidden"
      title={`Not ${name}, or done with this device?`}
      question={`Sign ${name} out of this device?`}
      consequence="Nothing of yours stays in this browser. Once a game has begun, a bot plays your seat, which may go to someone else. Your reports are kept, and your instructor can let you back in."
      confirmLabel="Sign out"
      onConfirm={() => void signOut(code)}
    >
      <LogOut />
      {brief ? "Leave" : "Not you? Leave"}
    </ConfirmButton>
  );
}
