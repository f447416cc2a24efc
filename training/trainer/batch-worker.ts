/** The entry point of a thread that turns rounds of samples into batches. */
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose, transfer } from 'comlink';
import type { ModelSpec } from '../../src/pack/model.ts';
import type { Shortlist } from '../../src/pack/shortlist.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import type { WeightedPairs } from '../corpus/pair.ts';
import { type Preparation, ROUND_SAMPLES, Samples } from '../prepare/samples.ts';
import { Random } from '../random.ts';
import { learnShortlist } from '../subwords/shortlist.ts';
import { type Batch, type Example, groupExamples, toBatch } from './batches.ts';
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
/** Bounds the memory that a huge corpus takes. */
const SHORTLIST_ROUNDS = 8;

const { corpora, preparation, spec, batchTokens, port }: FeedOptions & { port: Endpoint } = workerData;
const samples = new Samples(corpora, preparation, Math.max(ROUND_SAMPLES, SAMPLES_PER_BATCH_TOKEN * batchTokens));
const tokeniser = new Tokeniser(spec);

function examplesOf(round: number, random: Random): Example[] {
  const examples = [...samples.round(round)].flatMap((sample) => {
    const side = sample.to === preparation.languages[0] ? 0 : 1;
    return toExample(sample, tokeniser, (word) => samples.names.isName(word, side), random) ?? [];
  });
  if (examples.length > 0) return examples;
  throw new Error(
    `No pair can be used: each needs the same numbers on both sides, and at most ${MAX_SOURCE_TOKENS} tokens`,
  );
}

const worker = {
  /** From the first pass. */
  shortlist(): Shortlist {
    const random = new Random(preparation.seed, 'shortlist');
    const rounds = Math.min(samples.roundsPerPass, SHORTLIST_ROUNDS);
    const examples = Array.from({ length: rounds }, (_, round) => examplesOf(round, random)).flat();
    return learnShortlist(examples, tokeniser, preparation.languages);
  },

  batches(round: number): Batch[] {
    const random = new Random(preparation.seed, 'batches', round);
    const examples = examplesOf(round, random).map((each) =>
      addNoise(each, tokeniser, preparation.augmentation, random),
    );
    const batches = groupExamples(examples, batchTokens, random).map(toBatch);
    return transfer(
      batches,
      batches.flatMap(({ size, ...arrays }) => Object.values(arrays).map(({ buffer }) => buffer as ArrayBuffer)),
    );
  },
};

export type BatchWorker = typeof worker;

expose(worker, port);
