import type { ReactNode } from "react";
import { requireOwnSession, signedInSession } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { consoleSource } from "@/lib/live/console/console-source";
import { FrameMaker } from "@/lib/live/frames";
import { ConsoleProvider } from "./console";
import { ConsoleHeader } from "./console-header";
import { SettingsProvider } from "./settings/settings";

type LayoutProps = RouteParams<"id"> & { children: ReactNode };

export default async function ConsoleLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const paired = !(await signedInSession(session.row.id));
  return (
    <ConsoleProvider first={new FrameMaker(consoleSource(session)).next()}>
      <div className="flex min-h-dvh flex-col">
        <ConsoleHeader archived={session.row.archived} paired={paired} />
        <SettingsProvider pseudonyms={session.row.pseudonyms} timeZone={session.row.timeZone}>
          {children}
        </SettingsProvider>
      </div>
    </ConsoleProvider>
  );
}
