"use client";

import Link, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** A debrief's page is worked out only when it is asked for, so its link shows that it is coming. */
export function DebriefLink({ children, ...link }: ComponentProps<typeof Link>): ReactNode {
  return (
    <Link {...link} prefetch={false}>
      {children}
      <Coming />
    </Link>
  );
}

function Coming(): ReactNode {
  const { pending } = useLinkStatus();
  return (
    pending && (
      <span
        role="progressbar"
        aria-label="Loading"
        className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-accent"
      />
    )
  );
}
