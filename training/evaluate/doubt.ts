import { DOUBT, lineText } from '../../src/translator/result.ts';
import type { Translator } from '../../src/translator/translator.ts';
import { type Pair, SIDES } from '../corpus/pair.ts';
import type { SearchOptions } from './evaluate.ts';
import { chrF } from './metrics.ts';

export interface Judged {
  chrF: number;
  /** Of its least sure sentence. */
  confidence: number;
}

const THRESHOLDS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8];

/** Each pair's translation, in both directions, with how good it is and how sure the translator was. */
export async function judge(translator: Translator, pairs: readonly Pair[], options: SearchOptions): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const side of SIDES) {
    const [from, to] = [translator.spec.languages[side], translator.spec.languages[1 - side]];
    const lines = await translator.translateInDetail(
      pairs.map((pair) => pair[side]),
      { ...options, from, to },
    );
    lines.forEach((line, at) => {
      const confidence = Math.min(1, ...line.flatMap((part) => (typeof part === 'string' ? [] : part.confidence)));
      judged.push({ chrF: chrF([lineText(line)], [pairs[at][1 - side]]), confidence });
    });
  }
  return judged;
}

/** For each threshold, how much of the worst tenth by chrF it catches, and how much of the better half it flags. */
export function describeDoubt(judged: readonly Judged[]): string[] {
  const ranked = judged.toSorted((a, b) => a.chrF - b.chrF);
  const [worst, good] = [ranked.slice(0, Math.ceil(ranked.length / 10)), ranked.slice(ranked.length >> 1)];
  return [...new Set([...THRESHOLDS, DOUBT.sentence])].sort().map((threshold) => {
    const flagged = (group: readonly Judged[]): string =>
      `${group.filter(({ confidence }) => confidence < threshold).length} of ${group.length}`;
    const name = `below ${threshold}${threshold === DOUBT.sentence ? " (the app's)" : ''}`;
    return `${name}\tworst tenth: ${flagged(worst)}\tbetter half: ${flagged(good)}\tall: ${flagged(ranked)}`;
  });
}
