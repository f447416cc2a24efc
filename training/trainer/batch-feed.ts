import type { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Languages } from '../corpus/pair.ts';
import type { Samples } from '../prepare/samples.ts';
import { Random } from '../random.ts';
import { type Batch, groupExamples, toBatch } from './batches.ts';
import type { Position } from './checkpoint.ts';
import { MAX_SOURCE_TOKENS, toExample } from './examples.ts';

export type Cursor = Pick<Position, 'round' | 'batch'>;

export interface FeedOptions {
  samples: Samples;
  tokeniser: Tokeniser;
  languages: Languages;
  batchTokens: number;
  seed: number;
}

/** Batches without end from `start`, each with the cursor from which a resumed run would go on. */
export function* batchFeed(
  { samples, tokeniser, languages, batchTokens, seed }: FeedOptions,
  start: Cursor,
): Generator<{ batch: Batch; next: Cursor }, never> {
  for (let round = start.round; ; round++) {
    const random = new Random(seed, 'batches', round);
    const examples = [...samples.round(round)].flatMap((sample) => {
      const isName = (word: string): boolean => samples.names.isName(word, sample.to === languages[0] ? 0 : 1);
      return toExample(sample, tokeniser, isName, random) ?? [];
    });
    if (examples.length === 0) {
      throw new Error(
        `No pair can be used: each needs the same numbers on both sides, and at most ${MAX_SOURCE_TOKENS} tokens`,
      );
    }
    const groups = groupExamples(examples, batchTokens, random);
    for (let index = round === start.round ? start.batch : 0; index < groups.length; index++) {
      yield { batch: toBatch(groups[index]), next: { round, batch: index + 1 } };
    }
  }
}
