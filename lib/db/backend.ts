import type { Pool } from "pg";

/** A running Postgres of either kind. */
export interface Backend {
  pool: Pool;
  close(): Promise<void>;
}
