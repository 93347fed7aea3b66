"use client";

import clsx from "clsx";
import { ArrowLeft, ChevronRight, Pencil, Presentation } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import { useSelectedLayoutSegment } from "next/navigation";
import { Fragment, useEffect, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { buttonClass } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Tag } from "@/app/_ui/controls/tag";
import { TextDialog } from "@/app/_ui/controls/text-dialog";
import { useTitle } from "@/app/_ui/hooks/use-title";
import { HelpLink } from "@/app/help/help-link";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import { renameSession } from "./actions";
import { useConsole } from "./console";
import { useCourse } from "./course";
import { PairButton } from "./devices/pair-button";
import { LessonButton } from "./tables/lesson/lesson-button";

const STEPS = { lobby: "Lobby", tables: "Tables", live: "Live", debrief: "Debrief" };
const HELP_PAGES: Record<string, string> = {
  lobby: "joining",
  tables: "seating",
  live: "running-a-class#3-live",
  debrief: "debrief",
  reflections: "courses#after-a-session",
};

interface ConsoleHeaderProps {
  archived: boolean;
  /** Whether this is a paired device, which has this session and no other. */
  paired: boolean;
}

export function ConsoleHeader({ archived, paired }: ConsoleHeaderProps): ReactNode {
  const { id, title, code, simulated, people } = useConsole();
  const courseId = useCourse()?.id;
  const [back, backLabel] = paired
    ? ["/pair", "This device"]
    : courseId
      ? [`/courses/${courseId}`, "The course"]
      : ["/sessions", "All sessions"];
  const current = useSelectedLayoutSegment();
  const [renaming, setRenaming] = useState(false);
  useTitle(`${title} · Corner Office`);
  // A page cannot set a cookie, so it asks next-auth to renew its own.
  useEffect(() => void fetch("/api/auth/session").catch(() => undefined), []);

  return (
    <header className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 border-b bg-card px-2 md:h-12 md:grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)]">
      <div className="flex h-12 min-w-0 items-center gap-1">
        <ButtonLink href={back} aria-label={backLabel} tone="quiet">
          <ArrowLeft />
        </ButtonLink>
        <h1 className="min-w-0 text-lg">
          <button
            title="Rename"
            onClick={() => setRenaming(true)}
            className="group flex max-w-full items-center gap-1.5 pr-1"
          >
            <span className="truncate">{title}</span>
            <Pencil className="size-3.5 shrink-0 text-soft opacity-50 group-hover:opacity-100" />
          </button>
        </h1>
        {simulated && <Tag tone="call">Simulated</Tag>}
        {archived && <Tag tone="call">Archived</Tag>}
      </div>
      <nav
        aria-label="Steps"
        className="flex h-12 items-center justify-center max-md:order-last max-md:col-span-2"
      >
        {Object.entries(STEPS).map(([step, label], index) => (
          <Fragment key={step}>
            {index > 0 && <ChevronRight className="size-3.5 text-soft/60" />}
            <Link
              href={`/sessions/${id}/${step}`}
              aria-current={step === current ? "step" : undefined}
              className={clsx(
                "flex h-full items-center border-y-2 border-transparent px-3.5 text-sm font-medium -outline-offset-2",
                step === current ? "border-b-accent text-accent" : "text-soft hover:text-ink",
              )}
            >
              {label}
            </Link>
          </Fragment>
        ))}
      </nav>
      <div className="flex items-center justify-end gap-2 pr-2 text-sm whitespace-nowrap text-soft">
        <LessonButton />
        <HelpLink page={HELP_PAGES[current ?? ""]} />
        {!paired && <PairButton id={id} />}
        <a
          href={`/projector/${id}`}
          target="projector"
          className={`${buttonClass({ tone: "quiet" })} max-md:hidden`}
        >
          <Presentation />
          Projector
        </a>
        <span className="px-2 max-lg:hidden">{`${people.filter(({ here }) => here).length} here`}</span>
        <span>
          <span className="max-md:hidden">Code </span>
          <strong translate="no" className="tracking-widest text-ink">
            {code}
          </strong>
        </span>
      </div>
      {renaming && (
        <TextDialog
          title="Rename this session"
          label="Title"
          initial={title}
          maxLength={LONGEST_TITLE}
          submitLabel="Rename"
          onSubmit={(text) => send(() => renameSession(id, text))}
          onClose={() => setRenaming(false)}
        />
      )}
    </header>
  );
}
