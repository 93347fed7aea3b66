"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is worked out only when it is asked for, so a link shows that its page is coming. */
export function Link({ children, ...link }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink {...link} prefetch={false}>
      {children}
      <Coming />
    </NextLink>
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
