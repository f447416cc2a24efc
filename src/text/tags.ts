import { KINDS, type Kind } from './placeholders.ts';

export const FORMALITIES = ['formal', 'informal', 'auto'] as const;
export type Formality = (typeof FORMALITIES)[number];

/** How many placeholders one sentence can carry through the network. */
export const SLOTS = 12;
const SPARES = 16;

/** The tokens that are not text. */
export const TAG = {
  /** The paper's special word ending. It closes each source, and ends each translation. */
  end: '@@',
  capital: '<capital>',
  upper: '<upper>',
  hintOpen: '<hint>',
  hintClose: '</hint>',
  to: (language: string): string => `<to:${language}>`,
  formality: (formality: Exclude<Formality, 'auto'>): string => `<${formality}>`,
  kind: (kind: Kind): string => `<${kind}>`,
  slot: (index: number): string => `<slot:${index}>`,
} as const;

/** The tags of a new vocabulary. A vocabulary stores its own list, so this order is free to change. */
export function tagsFor(languages: readonly string[]): string[] {
  return [
    TAG.end,
    TAG.capital,
    TAG.upper,
    TAG.hintOpen,
    TAG.hintClose,
    ...languages.map(TAG.to),
    TAG.formality('formal'),
    TAG.formality('informal'),
    ...KINDS.map(TAG.kind),
    ...Array.from({ length: SLOTS }, (_, index) => TAG.slot(index)),
    ...Array.from({ length: SPARES }, (_, index) => `<spare:${index}>`),
  ];
}
