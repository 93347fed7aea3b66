import { once } from "node:events";
import { request, type IncomingMessage, type RequestOptions } from "node:http";
import { text } from "node:stream/consumers";

/**
 * One request, with any headers. `fetch` will not send some of them, costs several times as much,
 * and can wait for ever on a compressed answer that is cut short. An event stream is left unread.
 */
export async function ask(url: string, options: RequestOptions = {}, body?: string | Buffer) {
  // Left to itself Node allows 5 s, which a sign-in on a busy computer can outlast.
  const sent = request(url, { timeout: 30_000, ...options }).on("error", String);
  sent.on("timeout", () => sent.destroy(new Error(`${url} did not answer.`)));
  const [answer] = (await once(sent.end(body), "response")) as [IncomingMessage];
  const isStream = answer.headers["content-type"] === "text/event-stream";
  return {
    status: answer.statusCode!,
    headers: answer.headers,
    text: isStream ? "" : await text(answer),
    close: () => void answer.on("error", String).destroy(),
  };
}
