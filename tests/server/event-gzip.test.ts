import { constants, gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { eventGzip } from "@/lib/server/event-gzip";

const event = (frame: object) => `data: ${JSON.stringify(frame)}\n\n`;
const hand = (card: string) => event({ patch: { table: { view: { hand: [[card]] } } } });
const said = (text: string) => event({ journal: { items: [{ kind: "message", text }] } });
const quoted = (text: string) => event({ patch: { table: { userTexts: { 1: text } } } });

it("each event can be read as soon as its own bytes have come", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constant("long ".repeat(2000)));
  const events = fc.array(fc.oneof(text.map(hand), text.map(said)), { maxLength: 12 });
  const readable = (all: string[]) => {
    const gzip = eventGzip();
    const sent: Buffer[] = [];
    for (const each of all) {
      sent.push(gzip(each));
      const read = gunzipSync(Buffer.concat(sent), { finishFlush: constants.Z_SYNC_FLUSH });
      expect(String(read)).toBe(all.slice(0, sent.length).join(""));
    }
  };
  fc.assert(fc.property(events, readable), { seed: 1, numRuns: 100 });
});

it("an event like an earlier one takes a fraction of its size", () => {
  const gzip = eventGzip();
  gzip(hand("collaborate"));
  expect(gzip(hand("collaborate")).length).toBeLessThan(hand("collaborate").length / 4);
});

it.each([said, quoted])("a classmate's right guess is the same size as a wrong one", (typed) => {
  const sizes = (guess: string) => {
    const gzip = eventGzip();
    return [hand("collaborate"), typed(guess), hand("collaborate")].map(
      (each) => gzip(each).length,
    );
  };
  expect(sizes("collaborate")).toEqual(sizes("xqzvkwjfhgm"));
});
