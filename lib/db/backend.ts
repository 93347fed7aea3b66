import type { Pool } from "pg";
import type { Peers } from "./peers";

/** A running Postgres of either kind. */
export interface Backend {
  pool: Pool;
  peers: Peers;
  close(): Promise<void>;
}
