"use client";

import clsx from "clsx";
import { ArrowRight, ClipboardList, Lock, LockOpen } from "lucide-react";
import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Empty } from "@/app/_ui/controls/scroller";
import { alphabetical, counted } from "@/lib/engine/phrase";
import type { ParticipantView } from "@/lib/live/console/console-screen";
import { nameMatches } from "@/lib/sessions/names";
import type { JoinStatus } from "@/lib/sessions/joining/join-status";
import { useConsole } from "../console";
import { useCourse } from "../course";
import { lockDoor } from "../people/actions";
import { PersonDialog } from "../people/person-dialog";
import { RosterDialog } from "../people/roster-dialog";
import { MatchQuestions } from "./match-questions";

/** More names than this are quicker to search than to scan. */
const AT_A_GLANCE = 15;

export function Arrivals(): ReactNode {
  const { id, people, locked } = useConsole();
  const course = useCourse();
  const [sought, setSought] = useState("");
  const [opened, setOpened] = useState<string | null>(null);
  const [importing, setImporting] = useState(false);
  const here = people.filter((person) => person.here).length;
  const hasList = people.some(({ listed }) => listed);
  const found = (wanted: JoinStatus): ParticipantView[] =>
    people.filter(({ joinStatus, name }) => joinStatus === wanted && nameMatches(name, sought));
  const missing = found("expected").sort((a, b) => alphabetical(a.name, b.name));
  const chips = { hasList, onOpen: setOpened };

  return (
    <section className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-4xl">
          {here === 0 ? "Waiting for the class" : `${counted(here, "student")} here`}
        </h2>
        <ButtonLink href={`/sessions/${id}/tables`} tone="primary" size="large">
          Choose a game
          <ArrowRight />
        </ButtonLink>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {course?.id && (
          <ButtonLink href={`/courses/${course.id}/students`}>
            <ClipboardList />
            The course’s list
          </ButtonLink>
        )}
        {!course && (
          <Button onClick={() => setImporting(true)}>
            <ClipboardList />
            {hasList ? "Change the class list" : "Add a class list"}
          </Button>
        )}
        <Button onClick={() => void send(() => lockDoor(id, !locked))}>
          {locked ? <LockOpen /> : <Lock />}
          {locked ? "Unlock the door" : "Lock the door"}
        </Button>
        {(people.length > AT_A_GLANCE || sought) && (
          <input
            type="search"
            aria-label="Find a student"
            placeholder="Find a student"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
            className="field w-44 py-1.5 text-sm"
          />
        )}
        {people.length > 0 && (
          <p className="ml-auto text-sm text-soft">Click a name for options.</p>
        )}
      </div>
      {people.length === 0 && (
        <div className="flex flex-1 rounded-xl border border-dashed border-soft/50">
          <Empty>Show this page to the room. Names appear here as students join.</Empty>
        </div>
      )}
      <Chips label="Students" people={found("joined")} {...chips} />
      <MatchQuestions />
      <Chips label="Missing" headed people={missing} {...chips} />
      <Chips label="Removed" headed people={found("removed")} {...chips} />
      {sought && !people.some(({ name }) => nameMatches(name, sought)) && (
        <p className="text-soft">Nobody has that name.</p>
      )}
      {opened && <PersonDialog personId={opened} onClose={() => setOpened(null)} />}
      {importing && <RosterDialog onClose={() => setImporting(false)} />}
    </section>
  );
}

interface ChipsProps {
  label: string;
  headed?: boolean;
  people: ParticipantView[];
  hasList: boolean;
  onOpen: (personId: string) => void;
}

/** Longer timers get no mark here, since this page is shown to the room. */
function Chips({ label, headed, people, hasList, onOpen }: ChipsProps): ReactNode {
  if (people.length === 0) return null;
  return (
    <div>
      {headed && <h3 className="eyebrow mt-2 mb-2">{`${label} · ${people.length}`}</h3>}
      <ul aria-label={label} className="flex flex-wrap gap-1.5">
        {people.map(({ id, name, here, listed, joinStatus }) => (
          <li key={id} className="flex max-w-full animate-pop">
            <button
              onClick={() => onOpen(id)}
              className={clsx(
                "truncate rounded-full border px-3 py-1 font-medium hover:border-accent",
                here ? "bg-card shadow-card" : "border-dashed border-soft/50 text-soft",
                headed && "text-sm",
              )}
            >
              <bdi translate="no">{name}</bdi>
              {joinStatus === "joined" && (
                <span className="text-xs font-normal text-soft">
                  {`${here ? "" : " · away"}${hasList && !listed ? " · not on the list" : ""}`}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
