import { existsSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readPack } from '../../src/cli/pack-folder.ts';
import { packWeights, weightValues } from '../../src/model/weights.ts';
import type { Credits } from '../../src/pack/manifest.ts';
import type { Model } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { packSpec } from '../../src/pack/pack.ts';
import { BYTES } from '../../src/text/subwords.ts';
import type { Languages, WeightedPairs } from '../corpus/pair.ts';
import { buildDictionaries } from '../prepare/dictionary.ts';
import { learnVocabulary } from '../subwords/vocabulary.ts';
import { type Checkpoint, lastCheckpoint, readCheckpoint } from './checkpoint.ts';
import { MAX_SOURCE_TOKENS } from './examples.ts';
import { initialWeights } from './initialise.ts';

export interface StartOptions {
  run: string;
  /** A pack's folder or a checkpoint file, whose network, vocabulary and weights a new run takes over. */
  from?: string;
  corpora: readonly WeightedPairs[];
  languages: Languages;
  network: NetworkConfig;
  specialEnding: boolean;
  /** A dictionary's folder, to take hints from. Without it, a model that has a dictionary keeps it. */
  dictionary?: string;
  seed: number;
  credits: Credits;
}

export async function readModel(path: string): Promise<{ model: Model; credits: Credits }> {
  if (!statSync(path).isDirectory()) return readCheckpoint(path);
  const pack = await readPack(path);
  const weights = weightValues(packWeights(pack));
  return { model: { ...packSpec(pack), weights }, credits: pack.manifest.credits };
}

function newModel({ corpora, languages, network, specialEnding, seed }: StartOptions): Model {
  const vocabulary = learnVocabulary(corpora, languages, network.vocabulary, specialEnding);
  const fitted = { ...network, vocabulary: vocabulary.tags.length + BYTES + vocabulary.merges.length };
  return {
    languages,
    network: fitted,
    vocabulary,
    maxSourceTokens: MAX_SOURCE_TOKENS,
    weights: initialWeights(fitted, seed),
  };
}

/** Where training begins: the run's last checkpoint if it has one, or else a given model, or a new one. */
export async function startingPoint(options: StartOptions): Promise<Checkpoint> {
  const { run, from, languages, network } = options;
  const position = { step: 0, tokens: 0, seconds: 0, round: 0, batch: 0 };
  let start: Checkpoint;
  if (existsSync(lastCheckpoint(run))) start = await readCheckpoint(lastCheckpoint(run));
  else if (from) start = { ...(await readModel(from)), moments: {}, position };
  else start = { model: newModel(options), credits: options.credits, moments: {}, position };

  const { model } = start;
  if (!isDeepStrictEqual([...model.languages], [...languages])) {
    throw new Error(`The model to continue is for ${model.languages.join(',')}, not ${languages.join(',')}`);
  }
  if (!from && !isDeepStrictEqual(model.network, { ...network, vocabulary: model.network.vocabulary })) {
    throw new Error(`${run} holds a different network. Give the preset that it began with, or another folder`);
  }
  const sources = [...new Set([...start.credits.sources, ...options.credits.sources])];
  const dictionaries = options.dictionary
    ? await buildDictionaries(options.dictionary, options.corpora, languages)
    : model.dictionaries;
  return {
    ...start,
    model: { ...model, dictionaries, maxSourceTokens: MAX_SOURCE_TOKENS },
    credits: { licence: options.credits.licence || start.credits.licence, sources },
  };
}
