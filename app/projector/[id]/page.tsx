import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnRoom } from "@/app/_auth/instructor";
import { QrCode } from "@/app/_ui/qr-code";
import { FrameMaker } from "@/lib/live/frames";
import { projectionSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";
import { reachOf } from "@/lib/sessions/joining/join-address";
import { Projector } from "./projector";

export const metadata: Metadata = { title: "Projector" };

export default async function ProjectorPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const room = await requireOwnRoom((await params).id);
  const roomUrl = reachOf(room, runtime().network()).url;
  return (
    <Projector
      id={room.session.id}
      first={new FrameMaker(projectionSource(room, runtime())).next()}
      address={roomUrl}
      qrCode={
        <QrCode
          url={`${roomUrl}/play/${room.session.code}`}
          className="size-[18em] rounded-[0.6em] border"
        />
      }
    />
  );
}
