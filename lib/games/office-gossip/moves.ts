import type { Seat } from "@/lib/engine/seat";
import type { Card } from "./cards";
import type { Job } from "./jobs";

/** An answer to a prompt. Office Gossip has no free acts. */
export type Choice =
  | { type: "ready" }
  | { type: "whisper"; card: Card }
  /** Pointing at nobody lowers one's hand. */
  | { type: "point"; at: Seat | null }
  | { type: "job"; job: Job }
  | { type: "give"; to: Seat | null };
