import type { Decoder } from '../../src/model/decoder.ts';
import { search } from '../../src/model/search.ts';
import type { ModelSpec } from '../../src/pack/model.ts';
import { choicesFrom } from '../../src/pack/shortlist.ts';
import { rulesFor } from '../../src/text/languages/index.ts';
import { normalise } from '../../src/text/normalise.ts';
import { protect } from '../../src/text/placeholders.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import { constraintsFor } from '../../src/translator/constraints.ts';
import { DEFAULTS } from '../../src/translator/options.ts';
import { writeSentence } from '../../src/translator/write.ts';

export type Translate = (text: string) => string;

/** From the first language to the second, without the app's guard against loops, which would hide a fault. */
export function plainTranslator(spec: ModelSpec, decoder: Decoder, split: boolean): Translate {
  const [from, to] = spec.languages;
  const direction = { from, to, formality: 'auto' } as const;
  const tokeniser = new Tokeniser(spec);
  const choices = choicesFrom(undefined, spec.network.vocabulary)([], 0);
  const whole: Translate = (text) => {
    const masked = protect(text, rulesFor(from));
    const source = tokeniser.source(masked, direction);
    const guards = constraintsFor(source, tokeniser);
    const penalty: typeof guards.penalty = (tokens, token) =>
      tokeniser.isText(token) ? 0 : guards.penalty(tokens, token);
    const [found] = search(decoder, [{ ...guards, source, choices, penalty }], DEFAULTS.beam);
    return writeSentence(found, { ...masked, source }, direction, tokeniser).text;
  };
  return (line) =>
    split
      ? splitSentences(normalise(line), rulesFor(from))
          .map(({ before, text, after }) => before + (text && whole(text)) + after)
          .join('')
      : whole(normalise(line));
}
