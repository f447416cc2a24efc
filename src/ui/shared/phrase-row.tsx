import type { ComponentChildren, JSX } from 'preact';
import { SaveButton } from '../history/save-button.tsx';
import type { Phrase } from '../history/store.ts';
import { show } from '../show/show.tsx';
import './phrase-row.css';

interface Props {
  phrase: Phrase;
  /** More buttons. */
  children?: ComponentChildren;
  below?: ComponentChildren;
}

/** A phrase in a list. A tap shows it full screen. */
export function PhraseRow({ phrase, children, below }: Props): JSX.Element {
  return (
    <li class="phrase">
      <button type="button" class="texts" onClick={() => show(phrase)}>
        <span lang={phrase.from}>{phrase.source}</span> <b lang={phrase.to}>{phrase.translation}</b>
      </button>
      <SaveButton phrase={phrase} />
      {children}
      {below}
    </li>
  );
}
