import type { TranslateOptions } from '../../src/translator/options.ts';
import type { Translator } from '../../src/translator/translator.ts';
import { type Pair, SIDES } from '../corpus/pair.ts';
import { bleu, chrF } from './metrics.ts';

export interface Score {
  from: string;
  to: string;
  bleu: number;
  chrF: number;
}

export type SearchOptions = Pick<TranslateOptions, 'beam' | 'formality'>;

/** Scores a translator on pairs in the order of its languages, in each direction. */
export async function evaluate(translator: Translator, pairs: readonly Pair[], options: SearchOptions): Promise<Score[]> {
  const { languages } = translator.spec;
  const scores: Score[] = [];
  for (const side of SIDES) {
    const [from, to] = [languages[side], languages[1 - side]];
    const references = pairs.map((pair) => pair[1 - side]);
    const translations = await translator.translate(pairs.map((pair) => pair[side]), { ...options, from, to });
    scores.push({ from, to, bleu: bleu(translations, references), chrF: chrF(translations, references) });
  }
  return scores;
}

export function describeScore(file: string, score: Score): string {
  return `${file}\t${score.from}-${score.to}\tBLEU ${score.bleu.toFixed(2)}\tchrF ${score.chrF.toFixed(2)}`;
}
