import type { Pack } from '../pack/pack.ts';
import type { Entry } from '../text/dictionary.ts';
import { openTranslator } from '../translator/open.ts';
import { DEFAULTS, type TranslateOptions } from '../translator/options.ts';
import type { Line } from '../translator/result.ts';

export type { Entry, Sense } from '../text/dictionary.ts';
export type { Line, Sentence, Word } from '../translator/result.ts';

/** `beam` is 4 and `formality` is formal unless given. */
export type Options = Pick<TranslateOptions, 'from' | 'to'> & Partial<TranslateOptions>;

export interface Bolsillo {
  readonly languages: readonly [string, string];
  /** One line for each line of `text`. */
  translate(text: string, options: Options): Promise<string>;
  /** The same lines, with each sentence's confidence and alternatives. */
  translateInDetail(text: string, options: Options): Promise<Line[]>;
  /** A word's entries in the dictionary, likeliest first. */
  lookUp(word: string, language: string): Entry[];
  /** Frees the model's memory. */
  close(): void;
}

export async function start(pack: Pack): Promise<Bolsillo> {
  const { translator } = await openTranslator(pack, ['wasm']);
  let closed = false;
  const request = (text: string, options: Options): [string[], TranslateOptions] => {
    if (closed) throw new Error('This translator was closed');
    if (typeof text !== 'string') throw new TypeError(`The text must be a string, not ${typeof text}`);
    const { from, to, beam = DEFAULTS.beam, formality = DEFAULTS.formality } = { ...options };
    return [text.split(/\r?\n/), { from, to, beam, formality }];
  };
  return {
    languages: translator.spec.languages,
    translate: async (text, options) => (await translator.translate(...request(text, options))).join('\n'),
    translateInDetail: async (text, options) => translator.translateInDetail(...request(text, options)),
    lookUp: (word, language) => translator.tokeniser.lookUp(word, language),
    close() {
      if (!closed) translator.dispose();
      closed = true;
    },
  };
}
