import { randomUUID } from "node:crypto";
import { Pool } from "pg";
import type { Backend } from "./database";
import { reasonOf } from "./errors";
import { PeerLink } from "./peer-link";
import { allowSilence, closeWhenSilent, expectAnswers } from "./silent-connections";
import { Failure } from "@/lib/failure.js";

const UNTRUSTED =
  " Unlike psql, sslmode=require here checks the server's certificate. Add &sslrootcert=FILE to trust its issuer, or use sslmode=no-verify to encrypt without the check.";

/** pg checks the certificate in these modes too, and warns of it at length unless that is spelt out. */
function withPlainMode(url: string): string {
  if (url.includes("uselibpqcompat=true")) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, "verify-full");
}

export async function connectToServer(given: string): Promise<Backend> {
  if (!/^postgres(ql)?:\/\//.test(given)) {
    throw new Failure("DATABASE_URL must begin with postgresql://.");
  }
  const url = withPlainMode(given);
  const self = randomUUID();
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    onConnect(client) {
      closeWhenSilent(client);
      // Prisma's adapter writes times with no offset, so they are right only in a session on UTC.
      // The server may never hear that a connection was given up, and would keep its locks.
      return client.query(
        `SET TIME ZONE 'UTC'; SET idle_in_transaction_session_timeout = '30s'; SET corner_office.app = '${self}'`,
      );
    },
  });
  pool.on("acquire", expectAnswers).on("release", (_, client) => allowSilence(client));
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const advice = error instanceof Error && /certificate/i.test(error.message) ? UNTRUSTED : "";
    // No part of the URL is repeated: in a malformed one, any part may be the password.
    throw new Failure(
      `Cannot connect to the server in DATABASE_URL (${reasonOf(error)}).${advice}`,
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
