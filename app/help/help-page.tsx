import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Logo } from "@/app/_ui/page/entry-page";
import styles from "./help.module.css";

/** A page of `docs/teach` or `docs/host`, as `markdown-loader.js` built it. */
export async function loadPage(
  reader: string,
  page: string,
): Promise<{ title: string; html: string }> {
  try {
    if (reader === "teach") return await import(`../../docs/teach/${page}.md`);
    if (reader === "host") return await import(`../../docs/host/${page}.md`);
  } catch {
    // The build has no page of that name.
  }
  notFound();
}

export function HelpPage({ html }: { html: string }): ReactNode {
  return (
    <>
      <header className="flex h-13 items-center justify-between px-4">
        <Logo />
        <ButtonLink href="/help" tone="quiet">
          All help pages
        </ButtonLink>
      </header>
      <main className={styles.page} dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
