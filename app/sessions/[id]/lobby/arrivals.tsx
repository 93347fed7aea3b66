"use client";

import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";
import { Empty } from "@/app/_ui/scroller";
import { counted } from "@/lib/engine/phrase";
import { useConsole } from "../console";

export function Arrivals(): ReactNode {
  const { id, people } = useConsole();
  const here = people.filter((person) => person.here).length;
  return (
    <section className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-4xl">
          {here === 0 ? "Waiting for the class" : `${counted(here, "student")} here`}
        </h2>
        <Link
          href={`/sessions/${id}/tables`}
          prefetch={false}
          className={buttonClass({ tone: "primary", size: "large" })}
        >
          Choose a game
          <ArrowRight />
        </Link>
      </div>
      {people.length === 0 ? (
        <div className="flex flex-1 rounded-xl border border-dashed border-soft/50">
          <Empty>
            Show this page to the room. Names appear here as students join. They need to be on the
            same network as this computer.
          </Empty>
        </div>
      ) : (
        <ul aria-label="Students" className="flex flex-wrap content-start gap-2">
          {people.map((person) => (
            <li
              key={person.id}
              className={clsx(
                "max-w-full animate-pop truncate rounded-full border px-3.5 py-1.5 font-medium",
                person.here ? "bg-card shadow-card" : "border-dashed border-soft/50 text-soft",
              )}
            >
              <bdi translate="no">{person.name}</bdi>
              {!person.here && <span className="text-xs font-normal"> · away</span>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
