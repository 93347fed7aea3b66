// What a browser sends, with none of its drawing: pages, server actions and an event stream.

import { once } from "node:events";
import { Agent, get, request, type IncomingMessage } from "node:http";
import { StringDecoder } from "node:string_decoder";
import { constants, gunzipSync, inflateRawSync } from "node:zlib";
import type { Frame } from "@/lib/live/frames";
import { patched } from "@/lib/patch";

const GZIP_HEADER_BYTES = 10;
const FLUSH_MARK = Buffer.from([0, 0, 255, 255]);

/** Node's gunzip stream would add a trip to another thread to every move that is timed. */
function gunzipping(read: (bytes: Buffer) => void) {
  let packed = Buffer.alloc(0);
  let dictionary = Buffer.alloc(0);
  let skipped = GZIP_HEADER_BYTES;
  return (bytes: Buffer) => {
    packed = Buffer.concat([packed, bytes]);
    if (!packed.subarray(-FLUSH_MARK.length).equals(FLUSH_MARK)) return;
    const options = { dictionary, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2048 };
    const plain = inflateRawSync(packed.subarray(skipped), options);
    dictionary = Buffer.concat([dictionary, plain]).subarray(-4096);
    [packed, skipped] = [Buffer.alloc(0), 0];
    read(plain);
  };
}

export class Browser<Screen extends object = object> {
  screen: Screen | null = null;
  onFrame: () => void = () => undefined;
  /** Of its event stream. */
  bytes = 0;
  private closed = false;
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6 });

  constructor(
    readonly origin: string,
    private readonly cookie: string,
  ) {}

  async ask(method: string, path: string, headers: object = {}, body?: string | Buffer) {
    const answer = await this.send(method, path, headers, body);
    const parts: Buffer[] = [];
    await once(
      answer.on("data", (part) => parts.push(part)),
      "end",
    );
    const bytes = Buffer.concat(parts);
    if (answer.statusCode! >= 400) throw new Error(`${path}: ${answer.statusCode} ${bytes}`);
    const packed = answer.headers["content-encoding"] === "gzip";
    return { bytes, text: () => String(packed ? gunzipSync(bytes) : bytes) };
  }

  /** Throws unless the action takes it. */
  async act(path: string, actionId: string, ...args: unknown[]) {
    const headers = {
      accept: "text/x-component",
      "content-type": "text/plain;charset=UTF-8",
      "next-action": actionId,
      origin: this.origin,
    };
    const text = (await this.ask("POST", path, headers, JSON.stringify(args))).text();
    if (!/^\w+:\{"ok":true/m.test(text)) throw new Error(`An action failed: ${text.slice(0, 300)}`);
  }

  async follow(path: string) {
    const sent = get(this.origin + path, this.options("GET", { accept: "text/event-stream" }));
    const [stream] = (await once(sent, "response")) as [IncomingMessage];
    if (stream.statusCode !== 200) throw new Error(`${path}: ${stream.statusCode}`);
    let unread = "";
    const decoder = new StringDecoder();
    const read = (bytes: Uint8Array) => {
      const events = (unread + decoder.write(bytes)).split("\n\n");
      unread = events.pop()!;
      for (const event of events) this.show(JSON.parse(event.slice("data: ".length)));
    };
    const take = stream.headers["content-encoding"] === "gzip" ? gunzipping(read) : read;
    stream.on("error", String).on("data", (bytes: Buffer) => {
      this.bytes += bytes.length;
      take(bytes);
    });
    while (!this.screen) await once(stream, "data");
  }

  close() {
    this.closed = true;
    this.agent.destroy();
  }

  /** As browsers do, it sends again if the app closed an idle connection just as that was reused. */
  private async send(method: string, path: string, headers: object, body?: string | Buffer) {
    for (;;) {
      const sent = request(this.origin + path, this.options(method, headers)).end(body);
      try {
        return (await once(sent, "response"))[0] as IncomingMessage;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (!sent.reusedSocket || code !== "ECONNRESET" || this.closed) throw error;
      }
    }
  }

  private options(method: string, headers: object) {
    const always = { cookie: this.cookie, "accept-encoding": "gzip, deflate" };
    return { method, agent: this.agent, headers: { ...always, ...headers } };
  }

  private show({ screen, patch }: Frame<Screen>) {
    this.screen = screen ?? patched(this.screen!, patch);
    this.onFrame();
  }
}
