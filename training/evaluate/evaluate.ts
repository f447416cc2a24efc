import { basename } from 'node:path';
import { Decoder } from '../../src/model/decoder.ts';
import type { Runtime } from '../../src/model/runtime.ts';
import { modelWeights } from '../../src/model/weights.ts';
import type { Model } from '../../src/pack/model.ts';
import type { TranslateOptions } from '../../src/translator/options.ts';
import { Translator } from '../../src/translator/translator.ts';
import { type Pair, SIDES } from '../corpus/pair.ts';
import { readAllPairs } from '../corpus/read.ts';
import { bleu, chrF } from './metrics.ts';

export interface Score {
  from: string;
  to: string;
  bleu: number;
  chrF: number;
}

export type SearchOptions = Pick<TranslateOptions, 'beam' | 'formality'>;

/** Scores a translator on pairs in the order of its languages, in each direction. */
export async function evaluate(
  translator: Translator,
  pairs: readonly Pair[],
  options: SearchOptions,
): Promise<Score[]> {
  const { languages } = translator.spec;
  const scores: Score[] = [];
  for (const side of SIDES) {
    const [from, to] = [languages[side], languages[1 - side]];
    const references = pairs.map((pair) => pair[1 - side]);
    const translations = await translator.translate(
      pairs.map((pair) => pair[side]),
      { ...options, from, to },
    );
    scores.push({ from, to, bleu: bleu(translations, references), chrF: chrF(translations, references) });
  }
  return scores;
}

/** One line of scores for each file and direction. Every file is read before the slow part begins. */
export async function* evaluateFiles(
  translator: Translator,
  paths: readonly string[],
  options: SearchOptions,
): AsyncGenerator<string> {
  const files = await Promise.all(paths.map((path) => readAllPairs([path], translator.spec.languages)));
  for (const [index, pairs] of files.entries()) {
    for (const score of await evaluate(translator, pairs, options)) {
      yield `${basename(paths[index])}\t${score.from}-${score.to}\tBLEU ${score.bleu.toFixed(2)}\tchrF ${score.chrF.toFixed(2)}`;
    }
  }
}

/** A translator with a model's unquantised weights. The caller disposes of it. */
export function translatorFor(model: Model, runtime: Runtime): Translator {
  return new Translator(model, new Decoder(model.network, modelWeights(model), runtime));
}
