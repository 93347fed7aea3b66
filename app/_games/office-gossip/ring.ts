// Where people stand round the cooler, and the arrows between them, on a floor of 1000 by 500.
// Its top and bottom edges run through the middles of the badges there.

import type { Seat } from "@/lib/engine/seat";

export interface Spot {
  x: number;
  y: number;
}

export const FLOOR = { width: 1000, height: 500 };

const MIDDLE: Spot = { x: FLOOR.width / 2, y: FLOOR.height / 2 };
const STEPS = 720;

/** A small table has room for larger badges. */
export const isRoomy = (seatCount: number): boolean => seatCount <= 8;

/** On a phone the badges stand in at most three rows. */
export function phoneColumns(seatCount: number): string {
  if (seatCount <= 6) return "phone:grid-cols-3";
  return [7, 8, 11, 12].includes(seatCount) ? "phone:grid-cols-4" : "phone:grid-cols-5";
}

/** A rounded oblong, clockwise from the bottom. Squarer than an ellipse, to leave the middle clear. */
function outline(step: number, radius: Spot): Spot {
  const angle = (step / STEPS) * 2 * Math.PI;
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.8;
  return {
    x: Math.round(MIDDLE.x - radius.x * squared(Math.sin(angle))),
    y: Math.round(MIDDLE.y + radius.y * squared(Math.cos(angle))),
  };
}

/** One spot per seat, with the reader's at the bottom, and even gaps between the badges. */
export function spotsFor(seatCount: number, me: Seat): Spot[] {
  const radius = { x: isRoomy(seatCount) ? 395 : 420, y: MIDDLE.y };
  const path = Array.from({ length: STEPS }, (_, step) => outline(step, radius));
  let length = 0;
  const distances = path.map(({ x, y }, step) => {
    const before = path[step - 1] ?? { x, y };
    // A badge is wider than it is tall, so a step sideways clears less of it.
    return (length += Math.hypot(x - before.x, (y - before.y) * 1.2));
  });
  return Array.from({ length: seatCount }, (_, index) => {
    const share = ((index + 1 - me + seatCount) % seatCount) / seatCount;
    return path[distances.findIndex((distance) => distance >= share * length)] ?? MIDDLE;
  });
}

/** Where a line from a badge's middle towards this spot leaves the badge. */
function edgeOf(badge: Spot, towards: Spot, reach: Spot): Spot {
  const [dx, dy] = [towards.x - badge.x, towards.y - badge.y];
  const share = Math.min(reach.x / Math.abs(dx), reach.y / Math.abs(dy));
  return { x: badge.x + dx * share, y: badge.y + dy * share };
}

/** A curve that bows towards the middle, so that it shows even between neighbours. */
export function arrowBetween(from: Spot, to: Spot, seatCount: number): string {
  const reach = isRoomy(seatCount) ? { x: 102, y: 58 } : { x: 78, y: 48 };
  const bow = {
    x: (from.x + to.x) / 4 + MIDDLE.x / 2,
    y: (from.y + to.y) / 4 + MIDDLE.y / 2,
  };
  const written = ({ x, y }: Spot): string => `${Math.round(x)} ${Math.round(y)}`;
  return `M${written(edgeOf(from, bow, reach))}Q${written(bow)} ${written(edgeOf(to, bow, reach))}`;
}
