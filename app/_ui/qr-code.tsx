import { create } from "qrcode";
import type { ReactNode } from "react";

const QUIET_ZONE = 3;

/** Always dark on white, which is what cameras expect. */
export function QrCode({ url, className }: { url: string; className?: string }): ReactNode {
  const { size, data } = create(url).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "",
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      role="img"
      aria-label={`QR code for ${url}`}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shapeRendering="crispEdges"
      className={className}
      style={{ background: "white" }}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
