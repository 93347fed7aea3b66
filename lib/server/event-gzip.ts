// Compresses a stream's events one at a time, each with the help of those just before it. Node's
// own gzip stream would keep a quarter of a megabyte for each student, and send every event to
// another thread and back.

import { constants, deflateRawSync, gzipSync } from "node:zlib";

const WINDOW_BITS = 12;
const NOTHING = Buffer.alloc(0);

/** A gzip file's fixed start. The stream is cut off rather than finished, so it has no trailer. */
const HEADER = gzipSync(NOTHING).subarray(0, 10);

/**
 * Words that a classmate typed must never be compressed together with a secret. They could type
 * guesses, and tell the right one by the size of what the network carries, even under TLS.
 */
const TYPED = /"kind":"message"|"userTexts"/;

/** Gives a function that turns each event into the next bytes of one gzip stream. */
export function eventGzip(): (event: string) => Buffer {
  let start = HEADER;
  let earlier = NOTHING;
  return (event) => {
    const bytes = Buffer.from(event);
    const isTyped = TYPED.test(event);
    const packed = deflateRawSync(bytes, {
      ...(isTyped ? { level: 0 } : { dictionary: earlier }),
      finishFlush: constants.Z_SYNC_FLUSH,
      windowBits: WINDOW_BITS,
      memLevel: 4,
      chunkSize: 1024,
    });
    earlier = isTyped ? NOTHING : Buffer.concat([earlier, bytes]).subarray(-(2 ** WINDOW_BITS));
    const sent = Buffer.concat([start, packed]);
    start = NOTHING;
    return sent;
  };
}
