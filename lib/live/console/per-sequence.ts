import type { Reader } from "@/lib/analysis/measures/known";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";

interface Memo<Value> {
  sequence: number;
  restsUntil: number;
  values: Partial<Record<Reader, Value>>;
}

/**
 * Computes a value once for each reader and each entry of a table's log. With `restMs`, the value
 * is kept for at least that long.
 */
export function perSequence<Value>(
  read: (table: Table, reader: Reader) => Value,
  restMs: (table: Table) => number = () => 0,
): (table: Table, reader: Reader) => Value {
  const memos = new WeakMap<Table, Memo<Value>>();
  return (table, reader) => {
    const { sequence } = table.log;
    let memo = memos.get(table);
    if (!memo || (memo.sequence !== sequence && uptime().now() >= memo.restsUntil)) {
      memo = { sequence, restsUntil: uptime().now() + restMs(table), values: {} };
      memos.set(table, memo);
    }
    return (memo.values[reader] ??= read(table, reader));
  };
}
