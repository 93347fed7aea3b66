import type { News } from "@/lib/db/peers";
import { log } from "@/lib/log";
import type { LiveSession } from "./live-session";

const RETRY_MS = 1000;

export class PeerSync {
  /** Settles once all the news so far has been read. */
  caughtUp: Promise<void> = Promise.resolve();
  private unread: News[] = [];

  constructor(
    readonly session: LiveSession,
    private readonly onGone: () => Promise<void>,
  ) {}

  /** News that comes during a read is all read together after it. */
  hear(news: News): void {
    if (news.about === "presence") return this.session.presence.toldByPeer(news.person, news.here);
    if (news.about === "audience") return this.session.audience.toldByPeer();
    if (this.unread.push(news) > 1) return;
    this.caughtUp = this.caughtUp
      .then(() => this.read(this.unread.splice(0)))
      .catch((error: unknown) => {
        log.warn({ error, session: this.session.row.id }, "Another app’s changes were not read.");
        setTimeout(() => this.hear({ about: "gap" }), RETRY_MS).unref();
      });
  }

  private async read(unread: News[]): Promise<void> {
    const { session } = this;
    const touched = (about: News["about"], table?: string): boolean =>
      unread.some(
        (news) =>
          news.about === "gap" ||
          (news.about === about && (!("table" in news) || !table || news.table === table)),
      );
    if (touched("session") && !(await session.change((writer) => writer.reload())))
      return this.onGone();
    await Promise.all(
      session.tables.map(async (running) => {
        const { table } = running;
        if (touched("log", table.id)) await running.catchUp();
        if (touched("bookmarks", table.id))
          await session.change((writer) =>
            writer.saveBookmarks((store) => store.readBookmarks(table)),
          );
      }),
    );
  }
}
