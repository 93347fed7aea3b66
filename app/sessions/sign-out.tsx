"use client";

import { signOut } from "next-auth/react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";

export function SignOut(): ReactNode {
  return (
    <Button tone="quiet" onClick={() => void signOut({ callbackUrl: "/sign-in" })}>
      Sign out
    </Button>
  );
}
