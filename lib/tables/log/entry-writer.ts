import type { Database } from "@/lib/db/database";
import { isBadRow } from "@/lib/db/errors";
import type { EntryCreateManyInput } from "@/lib/db/generated/models";

interface Waiting {
  row: EntryCreateManyInput;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

type Key = Pick<EntryCreateManyInput, "tableId" | "sequence" | "commandId">;

const keyOf = ({ tableId, sequence, commandId }: Key): string =>
  `${tableId} ${sequence} ${commandId}`;

/** Entries that arrive while one statement is on its way all go in the next, with one commit. */
export class EntryWriter {
  private waiting: Waiting[] = [];
  private writing = false;

  constructor(private readonly db: Database) {}

  /** Resolves once committed, or with false when its place is taken or its table is gone. */
  write(row: EntryCreateManyInput): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) await this.insert(this.waiting.splice(0));
    this.writing = false;
  }

  private async insert(batch: Waiting[]): Promise<void> {
    try {
      // Prisma would plan a `createMany` afresh each time, which costs more than running it.
      const rows = JSON.stringify(batch.map(({ row }) => row));
      // A table that is being deleted is passed over, or the whole batch would wait for it.
      const stored = await this.db.$queryRaw<Key[]>`
        INSERT INTO "Entry" SELECT * FROM json_populate_recordset(NULL::"Entry", ${rows}::json) AS entry
        WHERE EXISTS (SELECT FROM "Table" WHERE "id" = entry."tableId" FOR KEY SHARE SKIP LOCKED)
        ON CONFLICT DO NOTHING RETURNING "tableId", "sequence", "commandId"`;
      const keys = new Set(stored.map(keyOf));
      for (const { row, resolve } of batch) resolve(keys.delete(keyOf(row)));
    } catch (error) {
      if (!isBadRow(error)) {
        // The next batch would only wait for the same database in its turn.
        for (const { reject } of [...batch, ...this.waiting.splice(0)]) reject(error);
      } else if (batch.length === 1) batch[0]?.reject(error);
      else for (const one of batch) await this.insert([one]);
    }
  }
}
