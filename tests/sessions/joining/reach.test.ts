import { describe, expect, it, onTestFinished, vi } from "vitest";
import { GuessLimiter, JOIN_CODES, SEAT_CODES } from "@/lib/sessions/joining/guess-limiter";
import { MOST_PARTICIPANTS } from "@/lib/sessions/limits";
import { addressSchema } from "@/lib/sessions/joining/join-address";

describe("guessing at codes", () => {
  /** How many of the tries, all made at once, have been answered after so many seconds. */
  async function answered(brake: GuessLimiter, address: string, tries: boolean[], seconds = 0) {
    let count = 0;
    for (const wasRight of tries) void brake.after(address, wasRight).then(() => count++);
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return count;
  }

  function brakeFor(allowance: typeof JOIN_CODES) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    return new GuessLimiter(allowance);
  }

  it("holds up nobody in the largest class behind one address, when a third mistype", async () => {
    const tries = Array.from({ length: MOST_PARTICIPANTS }, (_, index) =>
      index % 3 ? [true] : [false, true],
    ).flat();

    expect(await answered(brakeFor(JOIN_CODES), "192.0.2.1", tries)).toBe(tries.length);
  });

  it.each([JOIN_CODES, SEAT_CODES])(
    "is slowed to $perSecond a second after $misses misses, for that address alone",
    async (allowance) => {
      const { misses, perSecond } = allowance;
      const brake = brakeFor(allowance);
      const guesses = Array(misses + 20 * perSecond).fill(false);

      const past = (await answered(brake, "192.0.2.1", guesses, 9.5)) - misses;
      expect(past).toBeGreaterThanOrEqual(9 * perSecond);
      expect(past).toBeLessThanOrEqual(10 * perSecond);
      expect(await answered(brake, "192.0.2.2", [false, true])).toBe(2);
      // A right code from the same address waits its turn, and is never turned away.
      expect(await answered(brake, "192.0.2.1", [true])).toBe(0);
      expect(await answered(brake, "192.0.2.1", [true], 15)).toBe(1);
    },
  );
});

describe("a public address", () => {
  const parse = (publicUrl: string) => addressSchema.safeParse({ adapter: null, publicUrl });

  it("is kept as its origin", () => {
    expect(parse("HTTPS://Class.Example.edu/").data?.publicUrl).toBe("https://class.example.edu");
  });

  it.each([
    ["class.example.edu", "whole address"],
    ["javascript:alert(1)", "whole address"],
    ["https://example.edu/class", "no path"],
  ])("is refused when it is %s", (typed, cause) => {
    expect(parse(typed).error?.issues[0]?.message).toContain(cause);
  });
});
