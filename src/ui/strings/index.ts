import { settings } from '../settings/settings.ts';
import { en } from './en.ts';
import { es } from './es.ts';

const TRANSLATIONS: Record<string, typeof en> = { en, es };

export const LOCALES = Object.keys(TRANSLATIONS);

/** The user's languages, the preferred first. */
export const browserLanguages: readonly string[] = [settings.value.locale, ...navigator.languages].map(
  (tag) => tag.split('-')[0],
);
export const locale = browserLanguages.find((language) => LOCALES.includes(language)) ?? 'en';
export const strings = TRANSLATIONS[locale];
export const stringsIn = (language: string): typeof en => TRANSLATIONS[language] ?? strings;

/** Kept, because making a formatter takes longer than rendering the screen. */
const names = new Map<string, string>();

function displayName(type: 'language' | 'region', code: string, language: string): string {
  const key = `${language}/${code}`;
  if (!names.has(key)) names.set(key, new Intl.DisplayNames(language, { type }).of(code) ?? code);
  return names.get(key) as string;
}

/** Ours are written out, because the first formatter would delay the first paint. */
export const languageName = (code: string, language = locale): string =>
  TRANSLATIONS[language]?.languages[code] ?? displayName('language', code, language);

/** The dictionary writes Latin America as LA, which is otherwise Laos. */
export const regionName = (code: string): string => displayName('region', code === 'LA' ? '419' : code, locale);

export function megabytes(bytes: number): string {
  const rounded = Math.max(bytes > 0 ? 0.1 : 0, bytes / 1e6);
  return `${rounded.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}\u00a0MB`;
}
