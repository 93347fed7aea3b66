import { log } from "@/lib/log";
import { FrameMaker, hasNews, type Source } from "./frames";

const HEADERS = { "Cache-Control": "no-cache, no-store, no-transform", "X-Accel-Buffering": "no" };

/** A reader this many frames behind has gone. If not, it connects again and starts afresh. */
const MOST_UNREAD = 200;

/** Answers a live page with an event stream, or with one frame if it asks to poll. */
export function respondLive<Screen extends object>(
  request: Request,
  source: Source<Screen>,
): Response {
  const query = new URL(request.url).searchParams;
  const frames = new FrameMaker(source, {
    id: query.get("journal") ?? "",
    length: Math.max(0, parseInt(query.get("from") ?? "") || 0),
  });
  if (query.has("poll")) return Response.json(frames.next(), { headers: HEADERS });
  if (source.crowded?.()) return new Response("Too many pages are open.", { status: 429 });
  return new Response(streamOf(frames, source), {
    headers: { ...HEADERS, "Content-Type": "text/event-stream" },
  });
}

function streamOf<Screen extends object>(
  frames: FrameMaker<Screen>,
  source: Source<Screen>,
): ReadableStream<Uint8Array> {
  let stop: () => void;
  return new ReadableStream({
    start(controller) {
      let pending = false;
      let open = true;

      function send(evenIfEmpty: boolean): void {
        if (source.revoked?.()) return end();
        try {
          const frame = frames.next();
          // An empty frame would tell the viewer that something had happened out of their sight.
          if (!evenIfEmpty && !hasNews(frame)) return;
          controller.enqueue(Buffer.from(`data: ${JSON.stringify(frame)}\n\n`));
          tick.refresh();
          if ((controller.desiredSize ?? 0) > -MOST_UNREAD) return;
        } catch (error) {
          log.error({ error }, "A live page could not be updated.");
        }
        end();
      }

      function sendNews(): void {
        pending = false;
        if (open) send(false);
      }

      function end(): void {
        stop();
        controller.close();
      }

      const unwatch = source.watch(() => {
        if (pending) return;
        pending = true;
        // Even a timer of no length waits for a millisecond.
        if (source.gapMs === 0) setImmediate(sendNews);
        else setTimeout(sendNews, source.gapMs);
      });
      const tick = setInterval(() => send(true), source.tickMs);
      stop = () => {
        unwatch();
        clearInterval(tick);
        open = false;
      };
      send(true);
    },
    cancel: () => stop(),
  });
}
