import { useMemo, useState } from 'preact/hooks';
import { type Line, lineText, type Sentence } from '../../translator/result.ts';
import type { Translation } from '../engine/use-translation.ts';

interface Chosen {
  lines: Line[];
  text: string;
  sentences: Sentence[];
  choose: (sentence: Sentence, alternative: string) => void;
}

/** A translation with the alternatives that the user has put in place of its sentences. A choice outlasts edits elsewhere. */
export function useChoices(translation: Translation): Chosen {
  const [choices, setChoices] = useState<ReadonlyMap<string, string>>(new Map());
  return useMemo(() => {
    const firsts = new Map<Sentence, string>();
    const apply = (part: string | Sentence): string | Sentence => {
      const text = typeof part === 'string' ? undefined : choices.get(part.text);
      if (typeof part === 'string' || !text || !part.alternatives.includes(text)) return part;
      const alternatives = [part.text, ...part.alternatives.filter((other) => other !== text)];
      const chosen = { ...part, text, words: [], alternatives };
      firsts.set(chosen, part.text);
      return chosen;
    };
    const lines = translation.lines.map((line) => line.map(apply));
    return {
      lines,
      text: lines.map(lineText).join('\n'),
      sentences: lines.flat().filter((part) => typeof part !== 'string'),
      choose: (sentence, text) => setChoices(new Map(choices).set(firsts.get(sentence) ?? sentence.text, text)),
    };
  }, [translation.lines, choices]);
}
