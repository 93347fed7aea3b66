import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Failure } from "@/lib/failure.js";
import type { Handler } from "./security-headers";

/** Each browser opens six connections, and when a hall arrives Node’s 511 would drop some. */
const BACKLOG = 4096;

export interface Listener {
  server: Server;
  answerWith(handler: Handler): void;
}

/**
 * Takes the port at once, and holds requests until there is a handler. Refusing them would be
 * worse: a browser gives up for good on an event stream that is answered with an error.
 */
export async function listen(port: number, host: string | undefined): Promise<Listener> {
  let answerWith!: Listener["answerWith"];
  const handler = new Promise<Handler>((resolve) => (answerWith = resolve));
  // Node's 5 s is about a player's thinking time, so moves would race the closing of their socket.
  const server = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    // Pages give up and ask again, so after a slow start most of what was held has nobody waiting.
    void handler.then((handle) => (request.socket.destroyed ? null : handle(request, response)));
  });
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    throw new Failure(explain(error as NodeJS.ErrnoException, port, host));
  }
  return { server, answerWith };
}

function explain({ code }: NodeJS.ErrnoException, port: number, host: string | undefined): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is taken. If Corner Office is not running already, choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose another with --port.`;
    default:
      return `Cannot listen on ${host ?? "this computer"} (${code}). Give --host one of its addresses.`;
  }
}
