import type { Backend } from '../../model/backend-names.ts';
import type { Formality } from '../../text/tags.ts';
import { DEFAULTS } from '../../translator/options.ts';
import { useStored } from '../shared/use-stored.ts';

export interface Settings {
  backend: Backend;
  beam: number;
  formality: Formality;
}

export type ChangeSettings = (change: Partial<Settings>) => void;

export function useSettings(): [Settings, ChangeSettings] {
  return useStored<Settings>('bolsillo.settings', { backend: 'wasm', ...DEFAULTS });
}
