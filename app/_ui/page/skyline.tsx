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

const HEIGHT = (TOWERS[TALLEST][1] + 0.5) * STOREY;

/** One shape for them all, since the server renders this for each student who joins. */
const OUTLINE = TOWERS.map(([across, storeys], tower) => {
  const [width, height] = [(across + 0.5) * STOREY, (storeys + 0.5) * STOREY];
  return `M${leftOf(tower)} ${HEIGHT}v${-height}h${width}v${height}z`;
}).join("");

/** Office blocks along the foot of a page, with one corner office lit. */
export function Skyline(): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${leftOf(TOWERS.length)} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      className="h-[12.5vw] min-h-24 w-full shrink-0"
    >
      <pattern id="windows" width={STOREY} height={STOREY} patternUnits="userSpaceOnUse">
        <rect x="8" y="8" width="8" height="8" className="fill-paper" />
      </pattern>
      <path d={OUTLINE} className="fill-line/70" />
      <path d={OUTLINE} fill="url(#windows)" />
      <rect x={leftOf(TALLEST + 1) - 1.5 * STOREY} y="8" width="8" height="8" fill="#f0b429" />
    </svg>
  );
}
