import { expect, test } from "vitest";
import { isAtTheScreen } from "@/lib/cli/browser";

test.each([
  ["a terminal on Windows", {}, "win32", true, true],
  ["a terminal on a Mac", {}, "darwin", true, true],
  ["a terminal on a Linux desktop", { DISPLAY: ":0" }, "linux", true, true],
  ["a terminal under Wayland", { WAYLAND_DISPLAY: "wayland-0" }, "linux", true, true],
  ["a server's own console", {}, "linux", true, false],
  ["a service or a pipe", { DISPLAY: ":0" }, "linux", false, false],
  ["a login from afar", { SSH_CONNECTION: "a b c d" }, "darwin", true, false],
  ["a build server", { CI: "1" }, "win32", true, false],
] as const)("whether the browser opens from %s", (_, env, platform, isTerminal, opens) => {
  expect(isAtTheScreen(env, platform, isTerminal)).toBe(opens);
});
