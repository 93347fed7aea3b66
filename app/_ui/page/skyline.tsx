import type { ReactNode } from "react";

const STOREY = 16;
/** Windows across, and storeys. */
const TOWERS = [
  [3, 2],
  [4, 4],
  [2, 3],
  [5, 2],
  [3, 5],
  [4, 3],
  [2, 1],
  [4, 2],
  [5, 7],
  [3, 4],
  [4, 2],
  [2, 3],
  [4, 5],
  [3, 2],
] as const;
const TALLEST = 8;

function leftOf(tower: number): number {
  return TOWERS.slice(0, tower).reduce((left, [across]) => left + (across + 1) * STOREY, 0);
}

/** Office blocks along the foot of a page, with one corner office lit. */
export function Skyline(): ReactNode {
  const height = (TOWERS[TALLEST][1] + 0.5) * STOREY;
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${leftOf(TOWERS.length)} ${height}`}
      preserveAspectRatio="xMidYMax slice"
      className="h-[12.5vw] min-h-24 w-full shrink-0"
    >
      <pattern id="windows" width={STOREY} height={STOREY} patternUnits="userSpaceOnUse">
        <rect x="8" y="8" width="8" height="8" className="fill-paper" />
      </pattern>
      {TOWERS.map(([across, storeys], tower) => {
        const size = { width: (across + 0.5) * STOREY, height: (storeys + 0.5) * STOREY };
        return (
          <g key={tower} transform={`translate(${leftOf(tower)} ${height - size.height})`}>
            <rect {...size} className="fill-line/70" />
            <rect {...size} fill="url(#windows)" />
            {tower === TALLEST && (
              <rect x={size.width - STOREY} y="8" width="8" height="8" fill="#f0b429" />
            )}
          </g>
        );
      })}
    </svg>
  );
}
