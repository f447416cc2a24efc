/** A growing list of 32-bit integers, outside the JavaScript heap. */
export class IntList {
  length = 0;
  private items = new Int32Array(16);

  /** The backing array, with room for `count` more. Whoever fills it sets `length`. */
  reserve(count: number): Int32Array {
    if (this.length + count > this.items.length) {
      const larger = new Int32Array(2 * (this.length + count));
      larger.set(this.view());
      this.items = larger;
    }
    return this.items;
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
