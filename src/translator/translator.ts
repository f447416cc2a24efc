import type { Decoder } from '../model/decoder.ts';
import { type Found, search } from '../model/search.ts';
import type { ModelSpec } from '../pack/model.ts';
import { choicesFrom } from '../pack/shortlist.ts';
import { FORMALITIES } from '../text/tags.ts';
import { Tokeniser } from '../text/tokeniser.ts';
import { batches } from './batches.ts';
import { constraintsFor } from './constraints.ts';
import { MAX_BEAM, type TranslateOptions } from './options.ts';
import { planLine, type Segment } from './plan.ts';
import { type Line, lineText, type Sentence } from './result.ts';
import { writeSentence } from './write.ts';

const CACHED_SENTENCES = 3000;

/** Called between batches. It may pause the work, or stop it by throwing. `soFar` gives the text's finished start. */
export type OnProgress = (share: number, soFar: () => Line[]) => Promise<void>;

/** Text in, text out: the one pipeline behind the page, the command line and evaluation. */
export class Translator {
  readonly tokeniser: Tokeniser;
  private readonly choices: ReturnType<typeof choicesFrom>;
  /** Recent results, oldest first, so that typing redoes only the sentence that changed. */
  private readonly cache = new Map<string, Found[]>();

  constructor(
    readonly spec: ModelSpec,
    private readonly decoder: Decoder,
  ) {
    this.tokeniser = new Tokeniser(spec);
    this.choices = choicesFrom(spec.shortlist, spec.network.vocabulary);
  }

  /** One line for each line. */
  async translate(lines: readonly string[], options: TranslateOptions): Promise<string[]> {
    return (await this.translateInDetail(lines, options)).map(lineText);
  }

  /** The same, with each sentence's confidence and alternatives. */
  async translateInDetail(
    lines: readonly string[],
    options: TranslateOptions,
    onProgress?: OnProgress,
  ): Promise<Line[]> {
    this.check(options);
    const { tokeniser, cache } = this;
    const keyOf = (source: readonly number[]): string => `${options.beam}/${source}`;
    const plans = lines.map((line) => planLine(line, options, tokeniser, this.spec.maxSourceTokens));
    const results = new Map<string, Found[]>();
    const pending = new Map<string, number[]>();
    for (const { source } of plans.flat().filter((part) => typeof part !== 'string')) {
      const key = keyOf(source);
      const cached = cache.get(key);
      if (cached) results.set(key, cached);
      else pending.set(key, source);
    }

    const written = new Map<Segment, Sentence>();
    const write = (segment: Segment): Sentence | undefined => {
      const found = written.has(segment) ? undefined : results.get(keyOf(segment.source));
      if (found) written.set(segment, writeSentence(found, segment, options, tokeniser));
      return written.get(segment);
    };
    const soFar = (): Line[] => {
      const finished: Line[] = [];
      for (const plan of plans) {
        const line: Line = [];
        finished.push(line);
        for (const part of plan) {
          const done = typeof part === 'string' ? part : write(part);
          if (done === undefined) return finished;
          if (done !== '') line.push(done);
        }
      }
      return finished;
    };

    let done = 0;
    for (const batch of batches([...pending.values()])) {
      if (done > 0) await onProgress?.(done / pending.size, soFar);
      this.search(batch, options).forEach((found, i) => {
        results.set(keyOf(batch[i]), found);
        cache.set(keyOf(batch[i]), found);
        if (cache.size > CACHED_SENTENCES) cache.delete(cache.keys().next().value as string);
      });
      done += batch.length;
    }
    return soFar();
  }

  /** Throws if the options ask for what this model cannot do. */
  check({ from, to, beam, formality }: TranslateOptions): void {
    const { languages } = this.spec;
    if (from === to || !languages.includes(from) || !languages.includes(to)) {
      throw new Error(`This pack translates between ${languages.join(' and ')}, not from ${from} to ${to}`);
    }
    if (!FORMALITIES.includes(formality)) {
      throw new Error(`The formality must be one of ${FORMALITIES.join(', ')}, not ${formality}`);
    }
    if (!Number.isInteger(beam) || beam < 1 || beam > MAX_BEAM) {
      throw new Error(`The beam must be a whole number from 1 to ${MAX_BEAM}, not ${beam}`);
    }
  }

  dispose(): void {
    this.decoder.dispose();
  }

  private search(sources: readonly number[][], { from, beam }: TranslateOptions): Found[][] {
    const side = this.spec.languages.indexOf(from);
    const tasks = sources.map((source) => ({
      ...constraintsFor(source, this.tokeniser),
      source,
      choices: this.choices(source, side),
    }));
    return search(this.decoder, tasks, beam);
  }
}
