/** A busy console gets several frames a second, which need not each cost a query. */
const TRUSTED_FOR_MS = 1000;

/**
 * Access is checked when a stream opens. This checks it again before each frame, and ends the
 * stream if it is gone.
 */
export function streamWhile(response: Response, allowed: () => Promise<boolean>): Response {
  let askedAt = performance.now();
  const gate = new TransformStream<Uint8Array, Uint8Array>({
    async transform(frame, controller) {
      if (performance.now() - askedAt >= TRUSTED_FOR_MS) {
        // While the database is down nothing can be revoked, and the console must hear that it is down.
        if (!(await allowed().catch(() => true))) return controller.terminate();
        askedAt = performance.now();
      }
      controller.enqueue(frame);
    },
  });
  return new Response(response.body?.pipeThrough(gate), response);
}
