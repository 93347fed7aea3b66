import { beforeEach, expect, it, vi } from "vitest";
import { streamWhile } from "@/app/_auth/stream-while";
import { respondLive } from "@/lib/live/respond";

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers();
});

/** A stream with a frame each second. */
function open() {
  const unwatch = vi.fn();
  const source = { screen: () => ({}), journal: () => null, watch: () => unwatch };
  const request = new Request("http://class.test/stream");
  return { response: respondLive(request, { ...source, gapMs: 0, tickMs: 1000 }), unwatch };
}

it("a stream that nobody reads is ended, and leaves nothing running", () => {
  const { unwatch } = open();
  vi.advanceTimersByTime(100_000);
  expect(unwatch).not.toHaveBeenCalled();

  vi.advanceTimersByTime(200_000);
  expect(unwatch).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

it("a guarded stream outlasts a guard that cannot answer, and ends at its first no", async () => {
  const { response, unwatch } = open();
  const allowed = vi.fn().mockRejectedValueOnce(new Error("down")).mockResolvedValue(false);
  const frames = streamWhile(response, allowed).body!.getReader();
  const ended = async () => (await frames.read()).done;
  expect(await ended()).toBe(false);

  vi.advanceTimersByTime(1000);
  expect(await ended()).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(await ended()).toBe(true);
  await vi.waitFor(() => expect(unwatch).toHaveBeenCalled());
});
