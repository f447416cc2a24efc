import type { Backend } from '../../model/backend-names.ts';
import type { Formality } from '../../text/tags.ts';
import { DEFAULTS } from '../../translator/options.ts';
import { keptStore } from '../shared/store.ts';

export interface Settings {
  backend: Backend;
  beam: number;
  formality: Formality;
  /** The interface's language; empty to follow the browser. */
  locale: string;
  keepHistory: boolean;
  /** The user removed the pack, so it is not downloaded again unasked. */
  packRemoved: boolean;
  evictionNoted: boolean;
}

export const settings = keptStore<Settings>(
  'bolsillo.settings',
  { backend: 'wasm', ...DEFAULTS, locale: '', keepHistory: true, packRemoved: false, evictionNoted: false },
  true,
);
