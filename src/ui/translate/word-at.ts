import { WORD } from '../../text/normalise.ts';

const WORDS = new RegExp(WORD, 'gu');

/** The word that touches an index of the text. */
export function wordAt(text: string, at: number): string | undefined {
  const plain = text.replaceAll('’', "'");
  for (const { 0: word, index } of plain.matchAll(WORDS))
    if (index + word.length >= at) return index <= at ? word : undefined;
}

/** The word under a pointer. */
export function wordUnder({ clientX, clientY }: MouseEvent): string | undefined {
  // Safari has only the older call.
  const position = document.caretPositionFromPoint?.(clientX, clientY);
  const range = position ? undefined : document.caretRangeFromPoint(clientX, clientY);
  const node = position?.offsetNode ?? range?.startContainer;
  return node instanceof Text ? wordAt(node.data, position?.offset ?? range?.startOffset ?? 0) : undefined;
}

export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];
