import type { Seat } from "@/lib/engine/seat";

/** The margins around the ring hold the names. */
export const RING = { width: 440, height: 300, radiusX: 114, radiusY: 114, seatRadius: 13 };

/** An arrow bows to its own side, so that the one coming back has room. */
const BOW = 0.1;
const LEAST_BOW = 13;
const GAP = 3;

interface Point {
  x: number;
  y: number;
}

/** Clockwise from the top. Two seats face each other across the width. */
function angleOf(seat: Seat, seats: number): number {
  return (2 * Math.PI * (seat - 1)) / seats - (seats === 2 ? Math.PI : Math.PI / 2);
}

/** Server and browser may differ in a sine's last digit. */
const rounded = (value: number): number => Math.round(value * 10) / 10;
const spot = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;

export function placeOf(seat: Seat, seats: number, beyond = 0): Point {
  const angle = angleOf(seat, seats);
  return {
    x: rounded(RING.width / 2 + (RING.radiusX + beyond) * Math.cos(angle)),
    y: rounded(RING.height / 2 + (RING.radiusY + beyond) * Math.sin(angle)),
  };
}

/** A name runs outward from its seat. */
export function labelAt(
  seat: Seat,
  seats: number,
): Point & { textAnchor: "start" | "middle" | "end" } {
  const across = Math.cos(angleOf(seat, seats));
  const textAnchor = Math.abs(across) < 0.1 ? "middle" : across > 0 ? "start" : "end";
  return { ...placeOf(seat, seats, RING.seatRadius + 11 - 6 * Math.abs(across)), textAnchor };
}

/** From where a name starts to the edge. One above or below the ring has its neighbours to clear. */
export function roomForName(seat: Seat, seats: number): number {
  const { x, textAnchor } = labelAt(seat, seats);
  return textAnchor === "middle" ? RING.radiusX : Math.min(x, RING.width - x);
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Two SVG paths: one to stroke at this width, and one to fill. */
export function arrowBetween(
  from: Seat,
  to: Seat,
  seats: number,
  width: number,
): { shaft: string; head: string } {
  const [a, b] = [placeOf(from, seats), placeOf(to, seats)];
  const bow = Math.max(BOW, LEAST_BOW / Math.hypot(b.x - a.x, b.y - a.y));
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
  const clear = RING.seatRadius + GAP;
  const tip = toward(b, bend, clear);
  const neck = toward(b, bend, clear + 6 + 1.3 * width);
  const [dx, dy] = [(tip.y - neck.y) / 2, (neck.x - tip.x) / 2];
  return {
    shaft: `M${spot(toward(a, bend, clear))}Q${spot(bend)} ${spot(neck)}`,
    head: `M${spot(tip)}L${spot({ x: neck.x + dx, y: neck.y + dy })} ${spot({ x: neck.x - dx, y: neck.y - dy })}Z`,
  };
}
