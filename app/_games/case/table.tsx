"use client";

import { BookLock } from "lucide-react";
import type { ReactNode } from "react";
import { TableShell } from "@/app/_table/table-shell";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { PhraseText } from "@/app/_ui/table/seats";
import { literal, whoAll } from "@/lib/engine/phrase";
import { seatsOf } from "@/lib/games/case/state";
import { Bargaining } from "./bargaining";
import { Brief } from "./brief";
import { Ending } from "./ending";
import { Preparation } from "./preparation";
import { Rules } from "./rules";
import { useCase } from "./use-case";
import { HidePoints } from "./worth";

const SECRET_ROLE = "Your role has a confidential brief. Read it first, under Your brief.";

export default function Table(): ReactNode {
  const { view, status } = useCase();
  const phase = status === "playing" ? view.phase : "over";
  return (
    <TableShell rules={<Rules />} secretRole={SECRET_ROLE}>
      <Roles briefIsShown={phase === "preparing"} />
      {phase === "preparing" ? <Preparation /> : phase === "over" ? <Ending /> : <Bargaining />}
    </TableShell>
  );
}

function Roles({ briefIsShown }: { briefIsShown: boolean }): ReactNode {
  const { view, content, seat } = useCase();
  const partners = seatsOf(view, content.role).filter((each) => each !== seat);
  const own = literal(content.roles[content.role]?.title ?? "");
  const others = content.roles.flatMap(({ title, veto }, role) => {
    const note = view.walkedAway.includes(role) ? " (walked away)" : veto ? " (veto)" : "";
    return role === content.role ? [] : `${literal(title)}${note}: ${whoAll(seatsOf(view, role))}`;
  });
  return (
    <div
      data-standing
      className="flex shrink-0 flex-wrap items-center gap-x-2 phone:gap-x-0 phone:gap-y-0.5 phone:pl-1"
    >
      <h2 className="min-w-0 flex-1 leading-tight sm:text-lg wrap-anywhere phone:pr-1 phone:text-sm">
        <PhraseText
          phrase={`Your role: ${own}${partners.length > 0 ? `, with ${whoAll(partners)}` : ""}`}
        />
      </h2>
      {!briefIsShown && (
        <>
          <DialogButton
            wide
            heading="Your brief"
            label={
              <>
                <BookLock />
                <span className="phone:max-sm:sr-only">Your brief</span>
                <span aria-hidden className="hidden phone:max-sm:inline">
                  Brief
                </span>
              </>
            }
          >
            <Brief />
          </DialogButton>
          <HidePoints />
        </>
      )}
      <p className="w-full text-xs text-soft sm:text-sm phone:text-[11px] phone:leading-tight">
        <PhraseText phrase={others.join(" · ")} />
      </p>
    </div>
  );
}
