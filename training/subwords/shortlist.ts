import { packShortlist, type Shortlist } from '../../src/pack/shortlist.ts';
import { TAG } from '../../src/text/tags.ts';
import type { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Languages } from '../corpus/pair.ts';
import type { Example } from '../trainer/batches.ts';

/** How many of a language's commonest tokens every translation may use. */
const COMMON = 300;
/** Beyond those, a source token lists at most this many, each in at least this share of its sentences. */
const MOST = 200;
const LEAST_SHARE = 0.0001;
/** Taken off each count, so that a rare token met once does not take the credit. */
const DISCOUNT = 0.9;

/** For each token, the examples whose `side` holds it. */
function indexBy(side: keyof Example, examples: readonly Example[], size: number): Example[][] {
  const index = Array.from({ length: size }, (): Example[] => []);
  for (const example of examples) for (const token of new Set(example[side])) index[token].push(example);
  return index;
}

/** In each of its examples, a target token is put down to the source token with the best Dice coefficient. */
function causes(own: readonly Example[], sourceCounts: readonly number[]): Map<number, number> {
  const together = new Uint32Array(sourceCounts.length);
  for (const { source } of own) for (const token of new Set(source)) together[token]++;
  const dice = (token: number): number => (together[token] - DISCOUNT) / (sourceCounts[token] + own.length);
  const counts = new Map<number, number>();
  for (const { source } of own) {
    const cause = source.reduce((best, token) => (dice(token) > dice(best) ? token : best));
    counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  return counts;
}

function listsFor(examples: readonly Example[], direction: number, tokeniser: Tokeniser): number[][] {
  const { size } = tokeniser.subwords;
  const sourceCounts = indexBy('source', examples, size).map(({ length }) => length);
  const byTarget = indexBy('target', examples, size);
  const ranked = [...byTarget.keys()]
    .filter((token) => tokeniser.isText(token))
    .sort((a, b) => byTarget[b].length - byTarget[a].length);
  const effects = sourceCounts.map((): { token: number; count: number }[] => []);
  for (const token of ranked.slice(COMMON)) {
    const uncopied = byTarget[token].filter(({ source }) => !source.includes(token));
    for (const [cause, count] of causes(uncopied, sourceCounts)) {
      if (count >= LEAST_SHARE * sourceCounts[cause]) effects[cause].push({ token, count });
    }
  }
  const lists = effects.map((own) =>
    own
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST)
      .map(({ token }) => token),
  );
  return lists.with(direction, [tokeniser.end, ...ranked.slice(0, COMMON)]).map((list) => list.sort((a, b) => a - b));
}

/** Learns from examples which tokens each source token leads to. The direction's tag lists the commonest. */
export function learnShortlist(examples: readonly Example[], tokeniser: Tokeniser, languages: Languages): Shortlist {
  const lists = languages.toReversed().flatMap((to) => {
    const direction = tokeniser.subwords.tag(TAG.to(to));
    return listsFor(
      examples.filter(({ source }) => source[0] === direction),
      direction,
      tokeniser,
    );
  });
  return packShortlist(lists);
}
