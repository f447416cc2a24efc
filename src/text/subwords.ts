import type { Vocabulary } from '../pack/vocabulary.ts';

export const BYTES = 256;
const CACHED_PIECES = 200_000;
const utf8 = new TextEncoder();

/** One number for two adjacent token ids. Small enough to stay a machine integer up to 32,768 tokens. */
export function pairKey(left: number, right: number): number {
  return left * 0x10000 + right;
}

/** The ids of a piece's UTF-8 bytes, in a vocabulary with `tagCount` tags. */
export function byteIds(piece: string, tagCount: number): number[] {
  return Array.from(utf8.encode(piece), (byte) => tagCount + byte);
}

/** Replaces each `left, right` in `ids` by `merged`. */
export function mergePair(ids: readonly number[], key: number, merged: number): number[] {
  const result: number[] = [];
  for (let i = 0; i < ids.length; i++) {
    const joins = i + 1 < ids.length && pairKey(ids[i], ids[i + 1]) === key;
    result.push(joins ? merged : ids[i]);
    if (joins) i++;
  }
  return result;
}

/** Byte-pair encoding over UTF-8, so any text can be spelled. Ids run: tags, bytes, merges. */
export class Subwords {
  readonly size: number;
  private readonly firstMerge: number;
  private readonly mergedIds = new Map<number, number>();
  private readonly cache = new Map<string, readonly number[]>();

  constructor(private readonly vocabulary: Vocabulary) {
    this.firstMerge = vocabulary.tags.length + BYTES;
    this.size = this.firstMerge + vocabulary.merges.length;
    vocabulary.merges.forEach(([left, right], rank) => {
      this.mergedIds.set(pairKey(left, right), this.firstMerge + rank);
    });
  }

  tag(name: string): number {
    const id = this.vocabulary.tags.indexOf(name);
    if (id < 0) throw new Error(`The vocabulary has no tag ${name}`);
    return id;
  }

  encode(piece: string): readonly number[] {
    let ids = this.cache.get(piece);
    if (!ids) {
      ids = this.merge(byteIds(piece, this.vocabulary.tags.length));
      if (this.cache.size >= CACHED_PIECES) this.cache.clear();
      this.cache.set(piece, ids);
    }
    return ids;
  }

  /** The two tokens that a token was merged from, if it was. */
  parts(id: number): readonly number[] | undefined {
    return id < this.firstMerge ? undefined : this.vocabulary.merges[id - this.firstMerge];
  }

  /** The bytes that a token spells; none for a tag. */
  bytes(id: number): number[] {
    const tagCount = this.vocabulary.tags.length;
    if (id < tagCount) return [];
    return this.parts(id)?.flatMap((part) => this.bytes(part)) ?? [id - tagCount];
  }

  private merge(start: number[]): number[] {
    for (let ids = start; ; ) {
      let best = Infinity;
      let bestKey = 0;
      for (let i = 1; i < ids.length; i++) {
        const key = pairKey(ids[i - 1], ids[i]);
        const merged = this.mergedIds.get(key) ?? Infinity;
        if (merged < best) [best, bestKey] = [merged, key];
      }
      if (best === Infinity) return ids;
      ids = mergePair(ids, bestKey, best);
    }
  }
}
