// The sessions that are in memory. A few recent ones are kept, and any other only for as long as
// something refers to it: a request, a stream, a timer or a queued change. The garbage collector
// decides that, so a session that can still write is always found, and never opened a second time.

import type { LiveSession } from "./live-session";
import type { PeerSync } from "./peer-sync";

export const RECENT_SESSIONS = 5;

type Names = Pick<LiveSession["row"], "id" | "code">;

export class SessionCache {
  private readonly byId = new Map<string, WeakRef<PeerSync>>();
  /** Others refer to the session alone, and its follower must last as long as it does. */
  private readonly followers = new WeakMap<LiveSession, PeerSync>();
  /** The least recently used comes first. */
  private readonly kept = new Set<PeerSync>();
  private readonly collected: FinalizationRegistry<Names>;

  constructor(onDropped: (session: Names) => void) {
    this.collected = new FinalizationRegistry((names) => {
      if (this.get(names.id)) return;
      this.byId.delete(names.id);
      onDropped(names);
    });
  }

  get(id: string): PeerSync | undefined {
    return this.byId.get(id)?.deref();
  }

  all(): PeerSync[] {
    return [...this.byId.keys()].flatMap((id) => this.get(id) ?? []);
  }

  add(follower: PeerSync): void {
    const { id, code } = follower.session.row;
    this.byId.set(id, new WeakRef(follower));
    this.followers.set(follower.session, follower);
    this.collected.register(follower, { id, code });
    this.use(follower);
  }

  use(follower: PeerSync): void {
    const wasKept = this.kept.delete(follower);
    this.kept.add(follower);
    if (wasKept) return;
    // Nothing refers to a session between two polls, and who is there is known only in memory.
    for (const older of [...this.kept].slice(0, -RECENT_SESSIONS))
      if (!older.session.presence.hasAnyone) this.kept.delete(older);
  }

  delete(id: string): void {
    const follower = this.get(id);
    if (follower) this.kept.delete(follower);
    this.byId.delete(id);
  }
}
