import { onTestFinished, vi } from "vitest";
import { uptime } from "@/lib/uptime";

let jumpedMs = 0;

/** Time stands still until the test moves it. `vi.setSystemTime` then lets it pass with the app running. */
export function holdTime() {
  vi.useFakeTimers({ toFake: ["Date"] });
  jumpedMs = 0;
  const held = vi.spyOn(uptime(), "now").mockImplementation(() => Date.now() - jumpedMs);
  onTestFinished(() => {
    held.mockRestore();
    vi.useRealTimers();
  });
}

/** The wall clock moves and the app does not, as in a sleep or when the clock is set. */
export function jump(ms: number) {
  jumpedMs += ms;
  vi.setSystemTime(Date.now() + ms);
}
