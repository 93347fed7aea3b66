"use client";

import { Check, Lock, Smartphone } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { QrCode } from "@/app/_ui/qr-code";
import { Tag } from "@/app/_ui/controls/tag";
import type { JoinAddress } from "@/lib/sessions/joining/join-address";
import { useConsole } from "../console";
import { ReachDialog } from "./reach-dialog";

const CHECKING_MS = 1000;
const IDLE_MS = 10_000;
const THIS_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

export function JoinCard({ first }: { first: JoinAddress }): ReactNode {
  const { id, code, locked } = useConsole();
  const [reach, setReach] = useState(first);
  const [checking, setChecking] = useState(false);
  const link = `${reach.url}/play/${code}`;

  useEffect(() => {
    const every = checking ? CHECKING_MS : IDLE_MS;
    async function look(): Promise<void> {
      const signal = AbortSignal.timeout(IDLE_MS);
      const response = await fetch(`/sessions/${id}/lobby/reach`, { signal });
      if (response.ok) setReach((await response.json()) as JoinAddress);
    }
    const looking = setInterval(() => void look().catch(() => undefined), every);
    return () => clearInterval(looking);
  }, [id, checking]);

  return (
    <section
      aria-label="How to join"
      className="panel flex h-fit flex-col items-center p-6 text-center md:sticky md:top-6"
    >
      <p className="eyebrow">Go to</p>
      <p translate="no" className="text-2xl font-semibold wrap-anywhere">
        {reach.url}
      </p>
      {THIS_COMPUTER.test(reach.url) && (
        <p role="alert" className="mt-2 rounded-lg bg-call px-3 py-2 text-sm">
          Only this computer can open this address. Join the room’s network, or choose another
          address below.
        </p>
      )}
      <p className="eyebrow mt-4">and enter the code</p>
      <p
        data-testid="join-code"
        translate="no"
        className="text-6xl font-bold tracking-[0.12em] text-accent md:text-7xl"
      >
        {code}
      </p>
      {locked && (
        <Tag tone="call">
          <Lock />
          The door is locked: nobody new can join
        </Tag>
      )}
      <QrCode url={link} className="mt-4 w-full max-w-72 rounded-xl border" />
      <p className="mt-3 text-sm text-soft">
        Or send this link:{" "}
        <span translate="no" className="font-medium wrap-anywhere text-ink select-all">
          {link}
        </span>
      </p>
      <Button className="mt-3" onClick={() => setChecking(true)}>
        {reach.reachedAt ? <Check className="text-good" /> : <Smartphone />}
        Check or change the address
      </Button>
      {checking && (
        <ReachDialog
          reach={reach}
          link={link}
          onChange={setReach}
          onClose={() => setChecking(false)}
        />
      )}
    </section>
  );
}
