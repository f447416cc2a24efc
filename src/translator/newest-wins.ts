const SUPERSEDED = Symbol('superseded');

/** Lets messages that are waiting arrive. Unlike a timer, a channel is not slowed in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs requests so that each gives way to any later one: before it starts, and whenever it pauses. */
export class NewestWins {
  private latest = 0;

  /** Undefined if a later request came before this one finished, or it was no longer `wanted`. */
  async run<T>(work: (pause: () => Promise<void>) => Promise<T>, wanted = (): boolean => true): Promise<T | undefined> {
    const number = ++this.latest;
    const pause = async (): Promise<void> => {
      await nextTask();
      if (number !== this.latest || !wanted()) throw SUPERSEDED;
    };
    try {
      await pause();
      return await work(pause);
    } catch (error) {
      if (error === SUPERSEDED) return undefined;
      throw error;
    }
  }
}
