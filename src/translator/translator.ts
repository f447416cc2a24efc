import type { Decoder } from '../model/decoder.ts';
import { search } from '../model/search.ts';
import type { ModelSpec } from '../pack/model.ts';
import { applyCase, sentenceCase } from '../text/casing.ts';
import { mendNames } from '../text/names.ts';
import { restore } from '../text/placeholders.ts';
import { Tokeniser } from '../text/tokeniser.ts';
import { complete, constraintsFor } from './constraints.ts';
import { MAX_BEAM, type TranslateOptions } from './options.ts';
import { planLine, type Segment } from './plan.ts';

/** Source tokens in one batch: enough for full-speed products, and soon enough over to be interrupted. */
const BATCH_TOKENS = 256;
const CACHED_SENTENCES = 5000;

/** Sources of one length go together, because the encoder has no mask. */
function* batches(sources: Iterable<number[]>): Generator<number[][]> {
  const open = new Map<number, number[][]>();
  for (const source of sources) {
    const batch = [...(open.get(source.length) ?? []), source];
    open.set(source.length, batch);
    if (batch.length * source.length < BATCH_TOKENS) continue;
    open.delete(source.length);
    yield batch;
  }
  yield* open.values();
}

/** Text in, text out: the one pipeline behind the page, the command line and evaluation. */
export class Translator {
  private readonly tokeniser: Tokeniser;
  /** Recent results, oldest first, so that typing redoes only the sentence that changed. */
  private readonly cache = new Map<string, number[]>();

  constructor(
    readonly spec: ModelSpec,
    private readonly decoder: Decoder,
  ) {
    this.tokeniser = new Tokeniser(spec);
  }

  /** One line for each line. `betweenBatches` may pause the work, or stop it by throwing. */
  async translate(
    lines: readonly string[],
    options: TranslateOptions,
    betweenBatches?: () => Promise<void>,
  ): Promise<string[]> {
    this.check(options);
    const { tokeniser, cache } = this;
    const keyOf = (source: readonly number[]): string => `${options.beam}/${source}`;
    const plans = lines.map((line) => planLine(line, options, tokeniser, this.spec.maxSourceTokens));
    const results = new Map<string, number[]>();
    const pending = new Map<string, number[]>();
    for (const { source } of plans.flat().filter((part) => typeof part !== 'string')) {
      const key = keyOf(source);
      const cached = cache.get(key);
      if (cached) results.set(key, cached);
      else pending.set(key, source);
    }

    for (const [index, batch] of [...batches(pending.values())].entries()) {
      if (index > 0) await betweenBatches?.();
      const constraints = batch.map((source) => constraintsFor(source, tokeniser));
      const found = this.decoder.run(batch, (step) => search(step, constraints, options.beam));
      batch.forEach((source, i) => {
        const tokens = complete(found[i], source, tokeniser);
        results.set(keyOf(source), tokens);
        cache.set(keyOf(source), tokens);
        if (cache.size > CACHED_SENTENCES) cache.delete(cache.keys().next().value as string);
      });
    }

    const write = ({ text, placeholders, source }: Segment): string => {
      const masked = tokeniser.read(results.get(keyOf(source)) ?? [], options.to, placeholders);
      const mended = mendNames(text, masked.text, (word, side) => tokeniser.knows(word, options[side]));
      return restore({ ...masked, text: applyCase(mended, sentenceCase(text)) });
    };
    return plans.map((plan) => plan.map((part) => (typeof part === 'string' ? part : write(part))).join(''));
  }

  /** Throws if the options ask for what this model cannot do. */
  check({ from, to, beam }: TranslateOptions): void {
    const { languages } = this.spec;
    if (from === to || !languages.includes(from) || !languages.includes(to)) {
      throw new Error(`This pack translates between ${languages.join(' and ')}, not from ${from} to ${to}`);
    }
    if (!Number.isInteger(beam) || beam < 1 || beam > MAX_BEAM) {
      throw new Error(`The beam must be a whole number from 1 to ${MAX_BEAM}, not ${beam}`);
    }
  }

  dispose(): void {
    this.decoder.dispose();
  }
}
