import type { ReactNode } from "react";
import { requireOwnSession } from "@/app/_auth/instructor";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import type { PageParams } from "@/app/_ui/page/params";
import { Arrivals } from "./arrivals";
import { JoinCard } from "./join-card";

export default async function LobbyPage({ params }: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  return (
    <main className="mx-auto grid w-full max-w-7xl flex-1 gap-6 p-4 max-md:grid-cols-1 md:grid-cols-[28rem_minmax(0,1fr)] md:p-6">
      <JoinCard first={joinAddressOf(session, runtime().network())} />
      <Arrivals />
    </main>
  );
}
