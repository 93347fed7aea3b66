import type { ReactNode } from "react";
import { buttonClass } from "../controls/button";
import { Skyline } from "./skyline";

interface EntryPageProps {
  title: ReactNode;
  lead?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

/** A page with one thing to say or ask. */
export function EntryPage({ title, lead, footer, children }: EntryPageProps): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <main className="m-auto flex w-full max-w-md animate-rise flex-col items-center gap-5 px-4 py-6">
        <Logo />
        <div className="panel w-full p-7">
          <h1 className="text-center text-3xl text-balance wrap-anywhere">{title}</h1>
          {lead && <p className="mt-2 text-center text-balance text-soft">{lead}</p>}
          {children && <div className="mt-6">{children}</div>}
        </div>
        {footer && <div className="text-center text-sm text-balance text-soft">{footer}</div>}
      </main>
      <Skyline />
    </div>
  );
}

/**
 * The single link onward from an entry page. It is a plain anchor, to keep the router out of
 * scripts that every page loads.
 */
export function ContinueLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} className={`${buttonClass({ tone: "primary", size: "large" })} w-full`}>
      {children}
    </a>
  );
}

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 font-display text-lg font-semibold">
      <span className="size-6.5 shrink-0 bg-cover" style={{ backgroundImage: "url(/icon.svg)" }} />
      Corner Office
    </span>
  );
}
