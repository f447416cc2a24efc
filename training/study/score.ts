import { startBackend } from '../../src/model/backends.ts';
import { Decoder } from '../../src/model/decoder.ts';
import { packWeights } from '../../src/model/weights.ts';
import type { Pair } from '../corpus/pair.ts';
import { bleu, chrF } from '../evaluate/metrics.ts';
import { buildPack } from '../export/build-pack.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';
import { countFaults, type Probe } from './faults.ts';
import { plainTranslator } from './plain-translator.ts';
import { exportedBytes, PRECISIONS } from './sizes.ts';

export interface Quality {
  bleu: number;
  chrF: number;
}

export interface Result {
  tokens: number;
  /** In float32, and in int8. */
  bytes: number[];
  /** On the dev set, and then on each test set. */
  quality: Quality[];
  faults: Record<string, string>;
}

export function qualityOf(translations: readonly string[], pairs: readonly Pair[]): Quality {
  const references = pairs.map(([, reference]) => reference);
  return { bleu: bleu(translations, references), chrF: chrF(translations, references) };
}

/** Exports a checkpoint, and scores the int8 pack. */
export async function scoreRun(
  checkpoint: string,
  split: boolean,
  sets: readonly (readonly Pair[])[],
  probes: Record<string, Probe[]>,
): Promise<Result> {
  const { model, credits, position } = await readCheckpoint(checkpoint);
  const bytes: number[] = [];
  for (const bits of Object.values(PRECISIONS)) bytes.push(await exportedBytes(model, bits));
  const { pack } = await buildPack(model, credits);
  const runtime = await startBackend('wasm');
  const decoder = new Decoder(model.network, packWeights(pack), runtime);
  const translate = plainTranslator(model, decoder, split);
  const quality = sets.map((pairs) =>
    qualityOf(
      pairs.map(([source]) => translate(source)),
      pairs,
    ),
  );
  const faults = Object.fromEntries(Object.entries(probes).map(([name, own]) => [name, countFaults(own, translate)]));
  decoder.dispose();
  return { tokens: position.tokens, bytes, quality, faults };
}
