/** Runs jobs one after another, in the order that they came. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve();

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.tail.then(job);
    this.tail = result.catch(() => undefined);
    return result;
  }

  async drained(): Promise<void> {
    await this.tail;
  }
}
