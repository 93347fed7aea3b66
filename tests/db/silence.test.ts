import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { GET as health } from "@/app/api/health/route";
import { openDatabase } from "@/lib/db/open";
import { secureRandom } from "@/lib/engine/random";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { describeOnServer, newServerDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";

const app = vi.hoisted(() => ({}));
vi.mock("@/lib/server/runtime", () => ({ runtime: () => app }));

const SAY = { type: "say", channel: { type: "table" }, text: "Hello" } as const;

/** Stands before the server as a firewall does, which can forget the connections that are open. */
async function firewall(url: string) {
  const address = new URL(url);
  const { hostname, port } = address;
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    near.pipe(far).pipe(near);
    sockets.push(near.on("error", String), far.on("error", String));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  address.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: address.href,
    forget: () => sockets.forEach((socket) => socket.unpipe().resume()),
    close: () => (sockets.forEach((socket) => socket.destroy()), server.close()),
  };
}

describeOnServer("a database gone silent", () => {
  it("fails writes and the health check, tells the room, and lets play resume", async () => {
    const wall = await firewall(await newServerDatabase());
    const { db, peers, close } = await openDatabase({ url: wall.url });
    const sessions = new LiveSessions(db, secureRandom, peers);
    onTestFinished(() => sessions.close().then(close).finally(wall.close));
    Object.assign(app, { db });
    const game = await TestClass.open(db, { people: 5, sessions });
    valueOf(await game.launch({ pace: "off" }));
    await Promise.all([1, 2, 3].map(() => db.$executeRaw`SELECT pg_sleep(0.2)`));

    let answers;
    const transaction = db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT 1`;
      wall.forget();
      answers = Promise.all([
        game.request(1, SAY, "once").catch(() => game.session.unsaved),
        health(),
      ]);
      await tx.$executeRaw`SELECT 1`;
    });
    await expect(transaction).rejects.toThrow();
    expect(await answers).toMatchObject([true, { status: 503 }]);

    await expect.poll(() => game.session.unsaved, { timeout: 30_000 }).toBe(false);
    valueOf(await game.request(1, SAY, "once"));
    expect(await db.message.count()).toBe(1);
    expect((await health()).status).toBe(200);
  }, 90_000);
});
