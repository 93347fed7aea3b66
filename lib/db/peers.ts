/**
 * A committed change that another app made. Triggers send the first three, in the transaction that
 * makes the change, so that a crash cannot come between the two.
 */
export type News =
  | { about: "log" | "bookmarks"; session: string; table: string }
  | { about: "session"; session: string }
  | { about: "presence"; session: string; person: string; here: boolean }
  /** Someone is looking at the session. */
  | { about: "audience"; session: string }
  /** The connection was lost for a while, so anything may have changed. */
  | { about: "gap" };

/** The other apps that serve the same database. */
export interface Peers {
  listen(onNews: (news: News) => void): void;
  tell(news: News): void;
  /** Resolves once all that was committed before now has been heard. */
  heard(): Promise<void>;
  /** Whether this app is responsible for `key`. The first app to ask is, for as long as it runs. */
  leads(key: string): Promise<boolean>;
  /** Leaves `key` to whichever app asks next. */
  resign(key: string): void;
}

/** The embedded database has one app. */
export const NO_PEERS: Peers = {
  listen: () => undefined,
  tell: () => undefined,
  heard: () => Promise.resolve(),
  leads: () => Promise.resolve(true),
  resign: () => undefined,
};
