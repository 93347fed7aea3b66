import clsx from "clsx";
import type { ReactNode } from "react";
import { Logo } from "@/app/_ui/page/entry-page";
import { SignOutButton } from "./sign-out-button";

interface StudentFrameProps {
  name: string;
  wide?: boolean;
  children: ReactNode;
}

/** What is round every page that a private link opens. It says whose page this is. */
export function StudentFrame({ name, wide, children }: StudentFrameProps): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex min-h-13 items-center gap-2 pr-1 pl-4">
        {/* A plain anchor, so that the page is never an old one from the router's cache. */}
        {/* eslint-disable-next-line @next/next/no-html-link-for-pages */}
        <a
          href="/me"
          aria-label="Your sessions"
          className="flex min-h-11 min-w-11 shrink-0 items-center max-sm:*:text-[0px]"
        >
          <Logo />
        </a>
        <bdi translate="no" className="ml-auto truncate text-sm font-medium">
          {name}
        </bdi>
        <SignOutButton name={name} />
      </header>
      <main
        className={clsx(
          "mx-auto flex w-full flex-1 flex-col gap-6 px-4 pt-4 pb-10",
          wide ? "max-w-6xl" : "max-w-3xl",
        )}
      >
        {children}
      </main>
    </div>
  );
}
