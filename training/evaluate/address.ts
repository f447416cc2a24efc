import { FORMS_OF_ADDRESS } from '../../src/text/languages/forms-of-address.ts';
import { normalise } from '../../src/text/normalise.ts';
import type { Translator } from '../../src/translator/translator.ts';
import { type Pair, SIDES } from '../corpus/pair.ts';
import { addressOf } from '../prepare/formality.ts';

/**
 * How often the form of address that is asked for appears, among the pairs whose reference addresses someone.
 * The judge is the set of rules that tags the training data. Gives each failure, then each form's share.
 */
export async function* checkAddress(
  translator: Translator,
  pairs: readonly Pair[],
  beam: number,
): AsyncGenerator<string> {
  const { languages } = translator.spec;
  for (const side of SIDES.filter((each) => FORMS_OF_ADDRESS.has(languages[each]))) {
    const [from, to] = [languages[1 - side], languages[side]];
    const formOf = (source: string, target: string): string | undefined =>
      addressOf(
        side === 1 ? [normalise(source), normalise(target)] : [normalise(target), normalise(source)],
        side,
        languages,
      );
    const sources = pairs
      .filter((pair) => formOf(pair[1 - side], pair[side])?.endsWith('formal'))
      .map((pair) => pair[1 - side]);
    for (const formality of ['formal', 'informal'] as const) {
      const translations = await translator.translate(sources, { from, to, beam, formality });
      const forms = translations.map((translation, at) => formOf(sources[at], translation));
      for (const [at, form] of forms.entries()) {
        if (form !== formality) yield `${formality} gave ${form ?? 'unclear'}\t${sources[at]}\t${translations[at]}`;
      }
      const right = forms.filter((form) => form === formality).length;
      const opposite = forms.filter((form) => form !== formality && form?.endsWith('formal')).length;
      yield `${formality}\t${right} of ${forms.length}\t${((100 * right) / forms.length).toFixed(1)}%\tthe other form: ${opposite}`;
    }
  }
}
