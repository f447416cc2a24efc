import { otherLanguage } from '../../pack/model.ts';
import { packStatus } from '../engine/engine.ts';
import { keptStore, useStore } from '../shared/store.ts';
import { browserLanguages } from '../strings/index.ts';

/** The languages of the pack that the app was built with, shown until the installed pack names its own. */
declare const BUILT_LANGUAGES: readonly [string, string];

export const draft = keptStore('bolsillo.draft', { text: '', from: '' }, false);

function usePair(preferred: readonly string[]): { from: string; to: string } {
  const languages = useStore(packStatus).running?.languages ?? BUILT_LANGUAGES;
  const from = preferred.find((language) => languages.includes(language)) ?? languages[0];
  return { from, to: otherLanguage(languages, from) };
}

/** The direction of the draft. */
export const useDirection = (): { from: string; to: string } => usePair([useStore(draft).from, ...browserLanguages]);

/** From the traveller's own language, as far as the browser tells it, into the local one. */
export const useOwnDirection = (): { from: string; to: string } => usePair(browserLanguages);
