import { getHeapStatistics } from "node:v8";
import { LIMITS, MB, type Size } from "./limits";

/** The heap that is allowed for opening a session of the largest size. Node gives most computers more. */
const HEAP_FOR_LARGEST = 2000 * MB;

/** A session is opened whole, so a smaller heap has smaller limits, in proportion. */
export function tooLargeForHeap({ unpacked, records }: Size): string | null {
  const share = Math.max(unpacked / LIMITS.session.unpacked, records / LIMITS.session.records);
  const [needed, heap] = [share * HEAP_FOR_LARGEST, getHeapStatistics().heap_size_limit];
  if (needed <= heap) return null;
  return `This session needs ${Math.ceil(needed / MB)} MB of memory to open, and the app has ${Math.floor(heap / MB)} MB. Start the app with NODE_OPTIONS=--max-old-space-size=2048, and import it again.`;
}
