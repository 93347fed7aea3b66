import { randomUUID } from "node:crypto";
import { Pool } from "pg";
import type { Backend } from "./backend";
import { DatabaseUnavailable, reasonOf } from "./errors";
import { PeerLink } from "./peer-link";

export async function connectToServer(url: string): Promise<Backend> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new DatabaseUnavailable("DATABASE_URL must begin with postgresql://.");
  }
  const self = randomUUID();
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    // Prisma's adapter writes times with no offset, so they are right only in a session on UTC.
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'; SET corner_office.app = '${self}'`),
  });
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    // No part of the URL is repeated: in a malformed one, any part may be the password.
    throw new DatabaseUnavailable(
      `Cannot connect to the server in DATABASE_URL (${reasonOf(error)}).`,
    );
  }
  const peers = new PeerLink(url, self);
  await peers.tick();
  return {
    pool,
    peers,
    async close() {
      await peers.close();
      await pool.end();
    },
  };
}
