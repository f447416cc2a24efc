import type { JSX } from 'preact';
import type { Sentence } from '../../translator/result.ts';
import { useTranslation } from '../engine/use-translation.ts';
import { strings } from '../strings/index.ts';
import { wordsOf } from './word-at.ts';

const MOST_ALTERNATIVES = 8;
const MOST_WORDS = 30;

interface Props {
  text: string;
  sentences: readonly Sentence[];
  from: string;
  to: string;
  onChoose: (sentence: Sentence, alternative: string) => void;
  onWord: (word: string) => void;
}

/** The translation turned back, other ways to say it, and its words to look up. */
export function CheckPanel({ text, sentences, from, to, onChoose, onWord }: Props): JSX.Element {
  const back = useTranslation({ channel: 'check', text, from: to, to: from });
  const alternatives = sentences
    .flatMap((sentence) => sentence.alternatives.map((alternative) => ({ sentence, alternative })))
    .slice(0, MOST_ALTERNATIVES);
  return (
    <div class="panel">
      <h3>{strings.turnedBack}</h3>
      <p data-testid="check" lang={from} aria-live="polite" aria-busy={back.stale}>
        {back.text}
      </p>
      {alternatives.length > 0 && <h3>{strings.alternatives}</h3>}
      <div class="chips" lang={to} data-testid="alternatives">
        {alternatives.map(({ sentence, alternative }) => (
          <button type="button" key={alternative} onClick={() => onChoose(sentence, alternative)}>
            {alternative}
          </button>
        ))}
      </div>
      <h3>{strings.lookUp}</h3>
      <div class="chips" lang={to}>
        {[...new Set(wordsOf(text))].slice(0, MOST_WORDS).map((word) => (
          <button type="button" key={word} onClick={() => onWord(word)}>
            {word}
          </button>
        ))}
      </div>
    </div>
  );
}
