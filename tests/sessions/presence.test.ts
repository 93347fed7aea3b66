import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Presence } from "@/lib/sessions/presence";

describe("presence", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it("outlasts a reload, but not a closed page", () => {
    const presence = new Presence(0);
    presence.connect("sam")();
    vi.advanceTimersByTime(2000);
    expect(presence.isHere("sam")).toBe(true);
    vi.advanceTimersByTime(3000);
    expect(presence.isHere("sam")).toBe(false);
  });

  it("outlasts the closing of one tab of two", () => {
    const presence = new Presence(0);
    presence.connect("sam");
    presence.connect("sam")();
    vi.advanceTimersByTime(20_000);
    expect(presence.isHere("sam")).toBe(true);
  });

  it("ends when a shut laptop leaves its stream hanging", () => {
    const presence = new Presence(0);
    presence.connect("sam");
    vi.advanceTimersByTime(30_000);
    presence.heard("sam");
    vi.advanceTimersByTime(30_000);
    expect(presence.isHere("sam")).toBe(true);
    vi.advanceTimersByTime(6000);
    expect(presence.isHere("sam")).toBe(false);
  });
});
