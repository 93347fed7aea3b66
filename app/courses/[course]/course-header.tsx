"use client";

import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { HelpLink } from "@/app/help/help-link";

const TABS = { "": "Sessions", students: "Students", term: "Term", marks: "Marks" };

export function CourseHeader({ id, title }: { id: string; title: string }): ReactNode {
  const segment = useSelectedLayoutSegment() ?? "";
  const current = segment === "links" ? "students" : segment;
  return (
    <header className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 border-b bg-card px-2 md:h-12 md:grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] print:hidden">
      <div className="flex h-12 min-w-0 items-center gap-1">
        <ButtonLink href="/sessions" aria-label="All sessions" tone="quiet">
          <ArrowLeft />
        </ButtonLink>
        <h1 className="truncate text-lg">{title}</h1>
      </div>
      <nav
        aria-label="Course"
        className="flex h-12 items-center justify-center max-md:order-last max-md:col-span-2"
      >
        {Object.entries(TABS).map(([tab, label]) => (
          <Link
            key={tab}
            href={`/courses/${id}${tab && `/${tab}`}`}
            aria-current={tab === current ? "page" : undefined}
            className={clsx(
              "flex h-full items-center border-y-2 border-transparent px-3.5 text-sm font-medium -outline-offset-2",
              tab === current ? "border-b-accent text-accent" : "text-soft hover:text-ink",
            )}
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="flex items-center justify-end">
        <HelpLink page="courses" />
      </div>
    </header>
  );
}
