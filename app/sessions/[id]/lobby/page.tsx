import type { ReactNode } from "react";
import { requireOwnRoom } from "@/app/_auth/instructor";
import { QrCode } from "@/app/_ui/qr-code";
import { runtime } from "@/lib/runtime/current";
import { Arrivals } from "./arrivals";

export default async function LobbyPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { code } = (await requireOwnRoom((await params).id)).session;
  const { roomUrl } = runtime();
  const link = `${roomUrl}/play/${code}`;
  return (
    <main className="mx-auto grid w-full max-w-7xl flex-1 gap-6 p-4 md:grid-cols-[28rem_minmax(0,1fr)] md:p-6">
      <section
        aria-label="How to join"
        translate="no"
        className="panel flex h-fit flex-col items-center p-6 text-center md:sticky md:top-6"
      >
        <p className="eyebrow">Go to</p>
        <p className="text-2xl font-semibold wrap-anywhere">{roomUrl}</p>
        <p className="eyebrow mt-5">and enter the code</p>
        <p
          data-testid="join-code"
          className="text-6xl font-bold tracking-[0.12em] text-accent md:text-7xl"
        >
          {code}
        </p>
        <QrCode url={link} className="mt-5 w-full max-w-80 rounded-xl border" />
        <p className="mt-4 text-sm text-soft">
          Or send this link:{" "}
          <span className="font-medium wrap-anywhere text-ink select-all">{link}</span>
        </p>
      </section>
      <Arrivals />
    </main>
  );
}
