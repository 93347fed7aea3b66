// Whether anyone is looking at a session, through any page and at any app.

import { uptime } from "@/lib/uptime";

const TELL_EVERY_MS = 30_000;

export class Audience {
  private seenAt = uptime().now();
  private toldAt = -Infinity;
  private readonly streams = new Set<NodeJS.Timeout>();

  constructor(private readonly tellPeers: () => void) {}

  /** How long it is since anyone looked. */
  get awayMs(): number {
    return this.streams.size > 0 ? 0 : uptime().now() - this.seenAt;
  }

  /** Any request counts, since a page that polls has no stream. */
  seen(): void {
    this.seenAt = uptime().now();
    if (this.seenAt - this.toldAt < TELL_EVERY_MS) return;
    this.toldAt = this.seenAt;
    this.tellPeers();
  }

  toldByPeer(): void {
    this.seenAt = uptime().now();
  }

  /** Returns a function to call when the stream closes. */
  connect(): () => void {
    const timer = setInterval(() => this.seen(), TELL_EVERY_MS).unref();
    this.streams.add(timer);
    return () => {
      clearInterval(timer);
      this.streams.delete(timer);
      this.seen();
    };
  }
}
