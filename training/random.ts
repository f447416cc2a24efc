import { createHash } from 'node:crypto';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A seeded stream of choices. Streams with different seed parts are unrelated. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(...seed: (string | number)[]) {
    const digest = createHash('md5').update(seed.join('/')).digest();
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    return uniformFloat32(this.generator);
  }

  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
