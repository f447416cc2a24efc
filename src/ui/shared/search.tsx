import type { JSX } from 'preact';
import { stripAccents } from '../../text/normalise.ts';

/** Text as it is searched: without case, accents or curly apostrophes. */
export const searchable = (text: string): string => stripAccents(text.toLowerCase()).replaceAll('’', "'");

/** Whether `searchable` text holds every word of the query. */
export function matcher(query: string): (text: string) => boolean {
  const words = searchable(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

export function SearchBox({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (query: string) => void;
}): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
