import type { ReactNode } from "react";
import { requireOwnRoom, signedInRoom } from "@/app/_auth/instructor";
import { consoleSource } from "@/lib/live/console-source";
import { FrameMaker } from "@/lib/live/frames";
import { ConsoleProvider } from "./console";
import { ConsoleHeader } from "./console-header";
import { SettingsProvider } from "./settings/settings";

interface LayoutProps {
  params: Promise<{ id: string }>;
  children: ReactNode;
}

export default async function ConsoleLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const room = await requireOwnRoom((await params).id);
  const paired = !(await signedInRoom(room.session.id));
  return (
    <ConsoleProvider first={new FrameMaker(consoleSource(room)).next()}>
      <div className="flex min-h-dvh flex-col">
        <ConsoleHeader archived={room.session.archived} paired={paired} />
        <SettingsProvider pseudonyms={room.session.pseudonyms} timeZone={room.session.timeZone}>
          {children}
        </SettingsProvider>
      </div>
    </ConsoleProvider>
  );
}
