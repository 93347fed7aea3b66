import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";

export function ConnectionBar({ connected }: { connected: boolean }): ReactNode {
  return (
    <div role="status" className="pointer-events-none fixed inset-x-0 top-0 z-40">
      {!connected && (
        <p className="flex animate-rise items-center justify-center gap-2 bg-ink py-0.5 text-xs text-card">
          <WifiOff className="size-3.5" />
          The connection is lost. This page will catch up by itself.
        </p>
      )}
    </div>
  );
}
