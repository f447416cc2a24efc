/**
 * Rejects work that can no longer finish. `Promise.race` against one long-lived promise would do the
 * same, but it keeps every result for as long as that promise is pending, and ours are whole models.
 */
export class Watchdog {
  private failure: Error | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  fail(error: Error): void {
    this.failure ??= error;
    for (const reject of this.waiting) reject(error);
  }

  guard<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.waiting.add(reject);
      work.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }
}
