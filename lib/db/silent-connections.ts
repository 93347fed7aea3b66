// A firewall or a failover can leave a connection open that will never answer. pg's `query_timeout`
// is no cure: it would leave that connection in the pool, perhaps inside a transaction.

import { Socket } from "node:net";
import type { Client, ClientBase } from "pg";

/** A connection that is in use, and carries nothing either way for this long, is closed. */
const SILENCE_MS = 10_000;

function socketOf(client: ClientBase): Socket | null {
  const { stream } = (client as Client).connection;
  return stream instanceof Socket ? stream : null;
}

/** Call it once for a new connection. Closing it fails its query, and takes it out of the pool. */
export function closeWhenSilent(client: ClientBase): void {
  const socket = socketOf(client);
  socket?.on("timeout", () => socket.destroy());
  expectAnswers(client);
}

export function expectAnswers(client: ClientBase): void {
  socketOf(client)?.setTimeout(SILENCE_MS);
}

/** Turns the time limit off until the connection is next taken from the pool. */
export function allowSilence(client: ClientBase): void {
  socketOf(client)?.setTimeout(0);
}
