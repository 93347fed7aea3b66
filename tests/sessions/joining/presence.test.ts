import { beforeEach, describe, expect, it, vi } from "vitest";
import { Presence } from "@/lib/sessions/joining/presence";
import { holdTime } from "../../support/time";

describe("presence", () => {
  beforeEach(holdTime);

  it("outlasts a reload, but not a closed page", () => {
    const presence = new Presence(0);
    presence.connect("sam")();
    vi.setSystemTime(Date.now() + 2000);
    expect(presence.isHere("sam")).toBe(true);
    vi.setSystemTime(Date.now() + 3000);
    expect(presence.isHere("sam")).toBe(false);
  });

  it("outlasts the closing of one tab of two", () => {
    const presence = new Presence(0);
    presence.connect("sam");
    presence.connect("sam")();
    vi.setSystemTime(Date.now() + 20_000);
    expect(presence.isHere("sam")).toBe(true);
  });

  it("ends when a shut laptop leaves its stream hanging", () => {
    const presence = new Presence(0);
    presence.connect("sam");
    vi.setSystemTime(Date.now() + 30_000);
    presence.heard("sam");
    vi.setSystemTime(Date.now() + 30_000);
    expect(presence.isHere("sam")).toBe(true);
    vi.setSystemTime(Date.now() + 6000);
    expect(presence.isHere("sam")).toBe(false);
  });
});
