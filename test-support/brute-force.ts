import type { Selection } from '../training/select/settings.ts';

function ngrams(words: readonly string[], order: number): string[][] {
  return words.flatMap((_, i) => words.slice(i, i + order).map((_, n) => words.slice(i, i + n + 1)));
}

/** The paper's selection as written: rescore everything after each choice, in exact arithmetic. */
export function bruteForce(
  pool: readonly string[],
  inDomain: readonly string[],
  { order, threshold, equation }: Omit<Selection, 'partitions'>,
): number[] {
  const grams = (sentence: string): string[] => ngrams(sentence.split(' '), order).map((gram) => gram.join(' '));
  const counts = new Map(inDomain.flatMap(grams).map((gram) => [gram, 0]));
  const longest = Math.max(0, ...pool.map((sentence) => sentence.split(' ').length));
  let unit = 1n;
  for (let n = 2; n <= longest; n++) unit *= BigInt(n);
  const score = (sentence: string): bigint =>
    [...new Set(grams(sentence))].reduce((sum, gram) => {
      const divisor = equation === 1 ? 1 : sentence.split(' ').length - gram.split(' ').length + 1;
      return sum + (BigInt(Math.max(0, threshold - (counts.get(gram) ?? threshold))) * unit) / BigInt(divisor);
    }, 0n);

  const chosen: number[] = [];
  for (;;) {
    const scores = pool.map((sentence, i) => (chosen.includes(i) ? 0n : score(sentence)));
    const best = scores.toSorted((a, b) => Number(b - a))[0] ?? 0n;
    if (best === 0n) return chosen;
    chosen.push(scores.indexOf(best));
    for (const gram of grams(pool[scores.indexOf(best)])) {
      const count = counts.get(gram);
      if (count !== undefined) counts.set(gram, count + 1);
    }
  }
}
