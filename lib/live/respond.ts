import type { Source } from "./frames";
import { framesAskedFor, streamFrames, UNCACHED } from "./stream";

/** Answers a live page with an event stream, or with one frame if it asks to poll. */
export function respondLive<Screen extends object>(
  request: Request,
  source: Source<Screen>,
): Response {
  const query = new URL(request.url).searchParams;
  const frames = framesAskedFor(source, query);
  if (query.has("poll")) return Response.json(frames.next(), { headers: UNCACHED });

  let stop: () => void;
  const events = new ReadableStream<Uint8Array>({
    start(controller) {
      stop = streamFrames(frames, source, {
        write(event) {
          controller.enqueue(Buffer.from(event));
          return -(controller.desiredSize ?? 0);
        },
        end: () => controller.close(),
      });
    },
    cancel: () => stop(),
  });
  return new Response(events, { headers: { ...UNCACHED, "Content-Type": "text/event-stream" } });
}
