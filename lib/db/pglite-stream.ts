import { Duplex } from "node:stream";
import type { PgliteThread } from "./pglite-thread";

/** Stands in for the TCP socket of a `pg` connection, so both databases share one driver. */
export class PgliteStream extends Duplex {
  constructor(private readonly thread: PgliteThread) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {
    // `pg` asks this of every socket. Nothing here delays a write.
  }

  ref(): void {
    // `pg` calls this on each socket that it takes from its pool. The thread already keeps the
    // process alive.
  }

  override _read(): void {
    // Postgres speaks only in reply to a write.
  }

  /** `pg` corks the messages of a query, so they arrive here together and cost one round trip. */
  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.thread.exchange(Buffer.concat(writes.map(({ chunk }) => chunk))).then((reply) => {
      if (reply.length > 0) this.push(reply);
      done();
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }
}
