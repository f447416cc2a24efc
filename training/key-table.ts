/** Two keys and a value, padded so that no slot straddles two cache lines. */
const SLOT = 4;

/**
 * A map from two 32-bit integers to one that is not 0, in a typed array. Unlike `Map` it holds
 * hundreds of millions of entries, and threads can share it.
 */
export class KeyTable {
  private count = 0;

  /** Pass another table's `slots` to read that table. */
  constructor(public slots: Int32Array = KeyTable.allocate(1024)) {}

  /** 0 when absent. */
  get(a: number, b: number): number {
    return this.slots[this.find(a, b) + 2];
  }

  /** Stores `value` unless the key is there already. Gives the value that the key now has. */
  add(a: number, b: number, value: number): number {
    const at = this.find(a, b);
    const { slots } = this;
    if (slots[at + 2] !== 0) return slots[at + 2];
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = value;
    if (++this.count * SLOT > 0.7 * slots.length) {
      this.slots = KeyTable.allocate((2 * slots.length) / SLOT);
      this.count = 0;
      for (let i = 0; i < slots.length; i += SLOT)
        if (slots[i + 2] !== 0) this.add(slots[i], slots[i + 1], slots[i + 2]);
    }
    return value;
  }

  private static allocate(capacity: number): Int32Array {
    return new Int32Array(new SharedArrayBuffer(capacity * SLOT * Int32Array.BYTES_PER_ELEMENT));
  }

  private find(a: number, b: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
    for (let at = (mixed ^ (mixed >>> 15)) & mask; ; at = (at + SLOT) & mask) {
      if (slots[at + 2] === 0 || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }
}
