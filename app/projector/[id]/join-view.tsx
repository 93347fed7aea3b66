import type { ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import type { ProjectorScreen } from "@/lib/live/projector-source";

interface JoinViewProps {
  screen: ProjectorScreen;
  address: string;
  qrCode: ReactNode;
}

export function JoinView({
  screen: { title, code, names },
  address,
  qrCode,
}: JoinViewProps): ReactNode {
  return (
    <>
      <div
        translate="no"
        className="panel flex items-center justify-evenly gap-[2em] rounded-[1em] p-[1.2em]"
      >
        <div className="min-w-0">
          <h1 className="truncate text-[1.6em] text-soft">{title}</h1>
          <p className="mt-[0.8em] text-[1.4em]">Go to</p>
          <p className="text-[2.6em] font-semibold wrap-anywhere">{address}</p>
          <p className="mt-[0.6em] text-[1.4em]">and enter the code</p>
          <p className="text-[7em] leading-none font-bold tracking-[0.1em] text-accent">{code}</p>
        </div>
        {qrCode}
      </div>
      <h2 className="text-[1.6em]">
        {names.length === 0 ? "Waiting for the class" : `${counted(names.length, "student")} here`}
      </h2>
      {/* The newest come first, so that in a full hall each still sees their name arrive. */}
      <ul
        translate="no"
        className="flex min-h-0 flex-wrap content-start gap-[0.35em] overflow-hidden"
      >
        {names.toReversed().map((name) => (
          <li
            key={name}
            className="max-w-[14em] animate-pop truncate rounded-full border bg-card px-[0.7em] py-[0.2em] font-medium"
          >
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}
