import { DatabaseZap, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useIsSending } from "@/app/_ui/controls/sending";

const TROUBLES = {
  lost: { Icon: WifiOff, text: "The connection is lost. This page will catch up by itself." },
  unsaved: {
    Icon: DatabaseZap,
    text: "The app cannot save moves just now. Nothing is lost, and play goes on when it can.",
  },
};

interface ConnectionBarProps {
  connected: boolean;
  unsaved?: boolean;
}

export function ConnectionBar({ connected, unsaved }: ConnectionBarProps): ReactNode {
  const trouble = connected ? unsaved && TROUBLES.unsaved : TROUBLES.lost;
  const sending = useIsSending();
  return (
    <div role="status" className="pointer-events-none fixed inset-x-0 top-0 z-40">
      {/* A key, or a dialog that has closed, leaves no button to show it on. */}
      {sending && (
        <p data-sending className="absolute inset-x-0 h-1 bg-accent text-on-accent">
          <span className="sr-only">Sending…</span>
        </p>
      )}
      {trouble && (
        <p className="flex animate-rise items-center justify-center gap-2 bg-ink py-0.5 text-xs text-card">
          <trouble.Icon className="size-3.5" />
          <span>{trouble.text}</span>
        </p>
      )}
    </div>
  );
}
