import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { EntryCreateManyInput } from "@/lib/db/generated/models";

interface Waiting {
  row: EntryCreateManyInput;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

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
      await this.db.entry.createMany({ data: batch.map(({ row }) => row) });
      for (const { resolve } of batch) resolve(true);
    } catch (error) {
      if (!isDuplicate(error)) for (const { reject } of batch) reject(error);
      else if (batch.length === 1) batch[0]?.resolve(false);
      else for (const one of batch) await this.insert([one]);
    }
  }
}
