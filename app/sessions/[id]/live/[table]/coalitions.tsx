import clsx from "clsx";
import { Eye, Handshake, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import { whoAll } from "@/lib/engine/phrase";
import type { StandingCoalition } from "@/lib/live/console/table-insight";
import { Nothing, Overflow, Panel } from "./panel";

export function Coalitions({ coalitions }: { coalitions: StandingCoalition[] }): ReactNode {
  return (
    <Panel title="Coalitions">
      {coalitions.length === 0 ? (
        <Nothing>
          None now. Alliances show here, and so do players who keep favouring each other.
        </Nothing>
      ) : (
        <Overflow>
          <ul className="flex flex-col gap-1.5">
            {coalitions.map((coalition) => (
              <Coalition key={`${coalition.name} ${coalition.members.join()}`} {...coalition} />
            ))}
          </ul>
        </Overflow>
      )}
    </Panel>
  );
}

function Coalition({ name, secret, members, evidence }: StandingCoalition): ReactNode {
  const Icon = name ? Handshake : Eye;
  const text = name
    ? `${whoAll(members)} are allied as ${name}`
    : `${whoAll(members)} seem to be acting together`;
  return (
    <li
      className={clsx(
        "flex animate-rise gap-2 rounded-lg border px-2 py-1.5",
        name ? "bg-paper" : "border-dashed border-soft/60",
      )}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex items-start justify-between gap-2 text-sm">
          <PhraseText phrase={text} />
          {secret && (
            <Tag tone="bad">
              <Lock />
              Secret
            </Tag>
          )}
        </p>
        {evidence.length > 0 && (
          <ul
            aria-label="Evidence"
            className="mt-1 flex flex-col gap-0.5 text-xs text-soft [&_span]:font-normal"
          >
            {evidence.map((line) => (
              <li key={line}>
                <PhraseText phrase={line} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}
