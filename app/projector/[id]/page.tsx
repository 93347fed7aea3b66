import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { QrCode } from "@/app/_ui/qr-code";
import { briefingFor } from "@/lib/live/briefing";
import { FrameMaker } from "@/lib/live/frames";
import { projectionSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import type { PageParams } from "@/app/_ui/page/params";
import { Projector } from "./projector";

export const metadata: Metadata = { title: "Projector" };

export default async function ProjectorPage({
  params,
  searchParams,
}: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const roomUrl = joinAddressOf(session, runtime().network()).url;
  const { rules } = await searchParams;
  return (
    <Projector
      id={session.row.id}
      first={new FrameMaker(projectionSource(session, runtime())).next()}
      briefing={
        rules === undefined ? null : await briefingFor(runtime().db, session, String(rules))
      }
      address={roomUrl}
      qrCode={
        <QrCode
          url={`${roomUrl}/play/${session.row.code}`}
          className="size-[18em] rounded-[0.6em] border"
        />
      }
    />
  );
}
