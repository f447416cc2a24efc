/** Tells when a run's loss has risen so far above its lowest that it will not come back. */
export class DivergenceWatch {
  private lowest: number | undefined;

  /** Whether the mean loss of the next stretch of steps is fatal. NaN is. */
  diverged(loss: number): boolean {
    // The first loss, taken before any update, is of one batch, which may be an easy one.
    this.lowest = this.lowest === undefined ? loss + 1 : Math.min(this.lowest, loss);
    return !(loss < 1.5 * this.lowest + 1.5);
  }
}
