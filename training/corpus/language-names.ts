import { stripAccents } from '../../src/text/normalise.ts';
import type { Languages, Side } from './pair.ts';

const plain = (label: string): string => stripAccents(label).trim().toLowerCase();

function baseLanguage(label: string): string | undefined {
  return /^[a-z]{2,3}(?:[-_][a-z\d]{2,4})?$/.test(label) ? new Intl.Locale(label.split(/[-_]/)[0]).language : undefined;
}

/** Makes a reader of labels such as en, EN-us, spa, English and Español: it gives the side that one names. */
export function sideNamer(languages: Languages): (label: string) => Side | undefined {
  const names = languages.map((language) =>
    ['en', ...languages].map((locale) =>
      plain(new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language),
    ),
  );
  const known = new Map<string, Side | undefined>();
  const read = (label: string): Side | undefined => {
    const side = languages.findIndex(
      (language, i) => names[i].includes(label) || label === language.toLowerCase() || baseLanguage(label) === language,
    );
    return side < 0 ? undefined : (side as Side);
  };
  return (label) => {
    if (!known.has(label)) known.set(label, read(plain(label)));
    return known.get(label);
  };
}
