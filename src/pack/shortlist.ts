/**
 * For each language and each token of a source in it, the tokens that it may lead to in a translation.
 * One array holds it all: the length of each list, the first language's first, and then the lists in that order.
 */
export type Shortlist = Uint16Array;

/** The tokens of all the lists, once each, in rising order. */
export function union(lists: readonly ArrayLike<number>[]): Int32Array {
  // A bit for each token: sorting them would take longer than a decoder step.
  const bits = new Int32Array(0x10000 / 32);
  for (const list of lists) for (let i = 0; i < list.length; i++) bits[list[i] >> 5] |= 1 << list[i];
  const tokens: number[] = [];
  for (let word = 0; word < bits.length; word++) {
    for (let left = bits[word]; left !== 0; left &= left - 1) tokens.push(32 * word + 31 - Math.clz32(left & -left));
  }
  return new Int32Array(tokens);
}

export function packShortlist(lists: readonly (readonly number[])[]): Shortlist {
  return Uint16Array.from([...lists.map(({ length }) => length), ...lists.flat()]);
}

/** Gives a way to find the tokens that the translation of a source, in language number `side`, may use. */
export function choicesFrom(
  shortlist: Shortlist | undefined,
  vocabulary: number,
): (source: readonly number[], side: number) => Int32Array {
  if (!shortlist) {
    const all = new Int32Array(vocabulary).map((_, token) => token);
    return () => all;
  }
  const starts = new Uint32Array(2 * vocabulary + 1).fill(2 * vocabulary);
  for (let list = 0; list < 2 * vocabulary; list++) starts[list + 1] = starts[list] + shortlist[list];
  const list = (index: number): Uint16Array => shortlist.subarray(starts[index], starts[index + 1]);
  // A source's own tokens are names, slots and hints to copy.
  return (source, side) => union([source, ...source.map((token) => list(side * vocabulary + token))]);
}
