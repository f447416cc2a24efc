export type Equation = 1 | 2;

const EXTRA_BITS = 128n;

/**
 * A sentence's infrequency score, from `needs[n]`: the sum of max(0, t - C(w)) over its distinct
 * n-grams of order n. Equation 2 is summed as one fraction and divided once, so that equal scores
 * are equal numbers and a tie is never decided by rounding.
 */
export function infrequency(needs: Float64Array, tokens: number, equation: Equation): number {
  let numerator = 0;
  let denominator = 1;
  for (let n = 1; n < needs.length; n++) {
    if (needs[n] === 0) continue;
    const ngrams = equation === 1 ? 1 : tokens - n + 1;
    numerator = numerator * ngrams + needs[n] * denominator;
    denominator *= ngrams;
  }
  if (Math.max(numerator, denominator) <= Number.MAX_SAFE_INTEGER) return numerator / denominator;

  let scaled = 0n;
  needs.forEach((need, n) => {
    if (n > 0 && need > 0) scaled += (BigInt(need) << EXTRA_BITS) / BigInt(tokens - n + 1);
  });
  return Number(scaled) / 2 ** Number(EXTRA_BITS);
}
