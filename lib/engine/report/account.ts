// A game's account: its log, read once, into all that the debrief and the exports say of it. It runs
// to the last event, so it ends as the players' screens did, wherever the game was stopped.

import type { GameTypes } from "../game";
import type { RecordedEvent, TableRecord } from "./report";
import type { By } from "../seat";
import type { When } from "./relationships";

/** One event, with the table on either side of it. */
export interface Transition<T extends GameTypes> {
  event: T["event"];
  by: By;
  /** It counts this event. */
  when: When;
  before: T["state"];
  after: T["state"];
}

export interface AccountFold<T extends GameTypes, Account> {
  add(transition: Transition<T>): void;
  /** The account so far. Whatever is added later must leave it as it is. */
  read(state: T["state"]): Account;
}

interface Accounting<T extends GameTypes, Account> {
  /** `latest` is the table as it now stands, for a game that keeps its scenario in its state. */
  initial(seatCount: number, options: T["options"], latest: T["state"]): T["state"];
  evolve(state: T["state"], event: T["event"]): T["state"];
  /** The turn or round in progress. */
  turn(state: T["state"]): number;
  start(): AccountFold<T, Account>;
}

interface Progress<T extends GameTypes, Account> {
  events: RecordedEvent<T["event"]>[];
  state: T["state"];
  fold: AccountFold<T, Account>;
  account?: Account;
}

/** The console asks after every move, so a log that has only grown is read from where it was left. */
export function accounting<T extends GameTypes, Account>(
  rules: Accounting<T, Account>,
): (record: TableRecord<T>) => Account {
  const byFirstEvent = new WeakMap<object, Progress<T, Account>>();

  return ({ events, participants: { length }, options, state }) => {
    const key = events[0] ?? events;
    const kept = byFirstEvent.get(key);
    const progress: Progress<T, Account> = kept?.events.every((each, at) => each === events[at])
      ? kept
      : { events: [], state: rules.initial(length, options, state), fold: rules.start() };
    if (progress.account && progress.events.length === events.length) return progress.account;

    // A fold that throws is left half done, and must not be taken up again.
    byFirstEvent.delete(key);
    for (const recorded of events.slice(progress.events.length)) {
      const { event, by, at } = recorded;
      const before = progress.state;
      const after = (progress.state = rules.evolve(before, event));
      const when = { event: progress.events.push(recorded), turn: rules.turn(after), at };
      progress.fold.add({ event, by, when, before, after });
    }
    byFirstEvent.set(key, progress);
    return (progress.account = progress.fold.read(progress.state));
  };
}
