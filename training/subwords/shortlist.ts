import { packShortlist, type Shortlist } from '../../src/pack/shortlist.ts';
import { TAG } from '../../src/text/tags.ts';
import type { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Languages } from '../corpus/pair.ts';
import type { Example } from '../trainer/batches.ts';

/** How many of a language's commonest tokens every translation may use. */
const COMMON = Number(process.env.COMMON ?? 300);
/** Beyond those, a source token lists at most this many... */
const MOST = Number(process.env.MOST ?? 60);
/** ...of the tokens that follow in at least this share of its sentences... */
const LEAST_SHARE = Number(process.env.SHARE ?? 0.003);
/** ...and this many times as often as they do in all sentences. */
const LEAST_LIFT = Number(process.env.LIFT ?? 6);

function countTargets(examples: readonly Example[], size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (const { target } of examples) for (const token of target) counts[token]++;
  return counts;
}

function listsFor(examples: readonly Example[], direction: number, tokeniser: Tokeniser): number[][] {
  const { size } = tokeniser.subwords;
  const tokens = Array.from({ length: size }, (_, token) => token);
  const holding: Example[][] = tokens.map(() => []);
  for (const example of examples) for (const token of new Set(example.source)) holding[token].push(example);
  const overall = countTargets(examples, size);
  const byCount = (counts: Uint32Array) => (a: number, b: number) => counts[b] - counts[a];
  const ranked = tokens.filter((token) => tokeniser.isText(token)).sort(byCount(overall));
  const common = new Set([tokeniser.end, ...ranked.slice(0, COMMON)]);

  return holding.map((own, source) => {
    if (source === direction) return [...common];
    const counts = countTargets(own, size);
    const follows = (token: number): boolean =>
      counts[token] >=
      Math.max(2, LEAST_SHARE * own.length, (LEAST_LIFT * overall[token] * own.length) / examples.length);
    return ranked
      .filter((token) => follows(token) && !common.has(token))
      .sort(byCount(counts))
      .slice(0, MOST)
      .sort((a, b) => a - b);
  });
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
