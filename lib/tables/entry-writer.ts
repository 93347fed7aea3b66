import type { Database } from "@/lib/db/database";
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

  /** Resolves once committed, or with false when its sequence or its command id is taken. */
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
      const stored = await this.db.$queryRaw<Key[]>`
        INSERT INTO "Entry" SELECT * FROM json_populate_recordset(NULL::"Entry", ${rows}::json)
        ON CONFLICT DO NOTHING RETURNING "tableId", "sequence", "commandId"`;
      const keys = new Set(stored.map(keyOf));
      for (const { row, resolve } of batch) resolve(keys.delete(keyOf(row)));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
