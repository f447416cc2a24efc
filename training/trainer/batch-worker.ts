/** The entry point of a thread that turns rounds of samples into batches. */
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose, transfer } from 'comlink';
import type { ModelSpec } from '../../src/pack/model.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import type { WeightedPairs } from '../corpus/pair.ts';
import { type Preparation, ROUND_SAMPLES, Samples } from '../prepare/samples.ts';
import { Random } from '../random.ts';
import { type Batch, groupExamples, toBatch } from './batches.ts';
import { MAX_SOURCE_TOKENS, toExample } from './examples.ts';
import { addNoise } from './noise.ts';

export interface FeedOptions {
  corpora: readonly WeightedPairs[];
  preparation: Preparation;
  spec: Pick<ModelSpec, 'vocabulary' | 'dictionaries'>;
  batchTokens: number;
}

/** A batch's sources share one length, so large batches need large rounds to fill them. */
const SAMPLES_PER_BATCH_TOKEN = 30;

const { corpora, preparation, spec, batchTokens, port }: FeedOptions & { port: Endpoint } = workerData;
const samples = new Samples(corpora, preparation, Math.max(ROUND_SAMPLES, SAMPLES_PER_BATCH_TOKEN * batchTokens));
const tokeniser = new Tokeniser(spec);

const worker = {
  batches(round: number): Batch[] {
    const random = new Random(preparation.seed, 'batches', round);
    const examples = [...samples.round(round)].flatMap((sample) => {
      const side = sample.to === preparation.languages[0] ? 0 : 1;
      const example = toExample(sample, tokeniser, (word) => samples.names.isName(word, side), random);
      return example ? addNoise(example, tokeniser, preparation.augmentation, random) : [];
    });
    if (examples.length === 0) {
      throw new Error(
        `No pair can be used: each needs the same numbers on both sides, and at most ${MAX_SOURCE_TOKENS} tokens`,
      );
    }
    const batches = groupExamples(examples, batchTokens, random).map(toBatch);
    return transfer(
      batches,
      batches.flatMap(({ size, ...arrays }) => Object.values(arrays).map(({ buffer }) => buffer as ArrayBuffer)),
    );
  },
};

export type BatchWorker = typeof worker;

expose(worker, port);
