import type { PrismaClient } from "./generated/client";
import type { Pool } from "pg";
import type { Peers } from "./peers";

export type Database = PrismaClient;

/** A running Postgres of either kind. */
export interface Backend {
  pool: Pool;
  peers: Peers;
  close(): Promise<void>;
}
