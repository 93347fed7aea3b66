// Who has the page open. A shut laptop leaves its connection hanging, so an open page must also
// say every so often that it is there.

import { uptime } from "@/lib/uptime";

/** A little over two missed heartbeats. */
const SILENCE_MS = 35_000;
/** Time enough to reload. */
const RELOAD_MS = 4000;

export class Presence {
  private readonly until = new Map<string, number>();
  private readonly streams = new Map<string, number>();

  /** Everyone gets a moment to reconnect after the app starts. */
  constructor(
    private readonly graceUntil: number,
    private readonly tellPeers: (id: string, here: boolean) => void = () => undefined,
    /** False for someone on the class list who has not come, and for anyone removed. */
    private readonly hasJoined: (id: string) => boolean = () => true,
  ) {}

  /** The uptime at which the person was last known to be there, or null while they are. */
  goneSince(id: string): number | null {
    if (!this.hasJoined(id)) return 0;
    const until = this.until.get(id) ?? this.graceUntil;
    return until > uptime().now() ? null : until;
  }

  isHere(id: string): boolean {
    return this.goneSince(id) === null;
  }

  /** Whether anyone has lately been heard from. */
  get hasAnyone(): boolean {
    const now = uptime().now();
    return [...this.until.values()].some((until) => until > now);
  }

  heard(id: string): void {
    this.note(id, true);
    this.tellPeers(id, true);
  }

  /** News from another app, whose page may have closed because it moved to this one. */
  toldByPeer(id: string, here: boolean): void {
    if (!here && this.streams.get(id)) this.heard(id);
    else this.note(id, here);
  }

  /** Returns a function to call when the stream closes. */
  connect(id: string): () => void {
    const count = (change: number): number => {
      const open = (this.streams.get(id) ?? 0) + change;
      this.streams.set(id, open);
      return open;
    };
    count(1);
    this.heard(id);
    return () => {
      if (count(-1) > 0) return;
      this.note(id, false);
      this.tellPeers(id, false);
    };
  }

  private note(id: string, here: boolean): void {
    if (here || this.isHere(id))
      this.until.set(id, uptime().now() + (here ? SILENCE_MS : RELOAD_MS));
  }
}
