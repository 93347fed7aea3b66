import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { projectPath } from "./project-path.js";
import { Duplex } from "node:stream";

export interface PgliteThread {
  /** Sends whole wire-protocol messages, and gives all that Postgres says in reply. */
  exchange(request: Uint8Array): Promise<Uint8Array>;
  stop(): Promise<void>;
}

/**
 * Starts PGlite on the cluster in `folder`. Postgres stops when it cannot write its log, as on a
 * full disk. The next request then starts it again, and it recovers.
 */
export async function startPglite(folder: string): Promise<PgliteThread> {
  let running: Promise<Worker> | null = null;

  const waiting: { resolve(reply: Uint8Array): void; reject(error: Error): void }[] = [];

  function worker(): Promise<Worker> {
    return (running ??= new Promise((resolve, reject) => {
      const thread = new Worker(projectPath("lib/db/pglite-worker.js"), { workerData: { folder } });
      thread.on("error", reject).on("message", (reply: Uint8Array | "ready") => {
        if (reply === "ready") resolve(thread);
        else waiting.shift()?.resolve(reply);
      });
      thread.once("exit", () => {
        running = null;
        const stopped = new Error("Postgres stopped; the disk may be full");
        for (const each of [{ reject }, ...waiting.splice(0)]) each.reject(stopped);
      });
    }));
  }

  await worker();
  return {
    async exchange(request) {
      (await worker()).postMessage(request);
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    async stop() {
      const thread = await running?.catch(() => null);
      if (!thread) return;
      thread.postMessage("close");
      await once(thread, "exit");
    },
  };
}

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
