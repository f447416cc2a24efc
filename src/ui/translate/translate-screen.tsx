import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DOUBT } from '../../translator/result.ts';
import { useTranslation } from '../engine/use-translation.ts';
import { useRecording } from '../history/use-recording.ts';
import { Button } from '../shared/button.tsx';
import { lazy } from '../shared/lazy.tsx';
import { useStore } from '../shared/store.ts';
import { TextBox } from '../shared/text-box.tsx';
import { show } from '../show/show.tsx';
import { languageName, strings } from '../strings/index.ts';
import { CheckPanel } from './check-panel.tsx';
import { draft, useDirection } from './draft.ts';
import { FormalitySwitch } from './formality-switch.tsx';
import { MarkedText } from './marked-text.tsx';
import { Tools } from './tools.tsx';
import { useChoices } from './use-choices.ts';
import { wordAt, wordsOf, wordUnder } from './word-at.ts';
import './translate.css';

const DictionaryPanel = lazy(async () => (await import('../dictionary/dictionary-panel.tsx')).DictionaryPanel);

/** A term of up to three words may have an entry of its own. */
const isTerm = (text: string): boolean => text.length < 40 && wordsOf(text).length <= 3;

export function TranslateScreen(): JSX.Element {
  const { text } = useStore(draft);
  const { from, to } = useDirection();
  const translation = useTranslation({ channel: 'main', text, from, to });
  const chosen = useChoices(translation);
  const phrase = { from, to, source: text, translation: chosen.text };
  useRecording(phrase, translation.settled && !translation.reversed);
  const [checking, setChecking] = useState(false);
  const [tapped, setTapped] = useState<{ word?: string; language: string; in: string }>();
  const tap = (word: string | undefined, language: string): void => setTapped({ word, language, in: text });
  const source = useRef<HTMLTextAreaElement>(null);

  const empty = chosen.text.trim() === '';
  const doubtful = chosen.sentences.some(({ confidence }) => confidence < DOUBT.sentence);
  const tappedWord = tapped?.in === text ? tapped.word : undefined;
  const term = tappedWord ?? (isTerm(text) ? wordsOf(text.replaceAll('’', "'")).join(' ') : '');
  const clear = (): void => {
    draft.change({ text: '' });
    setChecking(false);
    source.current?.focus();
  };
  return (
    <>
      <section class="card">
        <h2>{languageName(from)}</h2>
        {translation.reversed && !translation.stale && (
          <Button
            label={strings.translateFrom(languageName(to))}
            icon="swap"
            onClick={() => draft.change({ from: to })}
          />
        )}
        <TextBox
          box={source}
          testId="source"
          language={from}
          placeholder={strings.placeholder}
          value={text}
          onInput={(typed) => draft.change({ text: typed })}
          onPoint={(index) => tap(wordAt(text, index), from)}
        />
      </section>
      <section class="card result">
        <h2>{languageName(to)}</h2>
        <FormalitySwitch language={to} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
        <div class="scroller" tabIndex={0}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the check panel has a button for each word. */}
          <output
            data-testid="translation"
            lang={to}
            aria-label={strings.translation(languageName(to))}
            aria-busy={translation.stale}
            class={translation.share < 1 ? 'partial' : undefined}
            onClick={(event) => tap(wordUnder(event), to)}
          >
            <MarkedText lines={chosen.lines} />
          </output>
          {doubtful && !translation.reversed && <p class="doubt">{strings.doubtful}</p>}
          {term && (
            <DictionaryPanel
              word={term}
              language={tappedWord ? (tapped?.language ?? from) : from}
              asked={Boolean(tappedWord)}
            />
          )}
          {checking && !empty && translation.share === 1 && (
            <CheckPanel {...chosen} from={from} to={to} onChoose={chosen.choose} onWord={(word) => tap(word, to)} />
          )}
        </div>
        {translation.share < 1 && <progress aria-label={strings.translating} value={translation.share} />}
        <Tools
          phrase={phrase}
          disabled={empty || translation.share < 1}
          checking={checking}
          onCheck={() => setChecking(!checking)}
        />
      </section>
      <div class="actions">
        <Button label={strings.clear} icon="clear" disabled={text === ''} onClick={clear} />
        <Button
          label={strings.swap}
          icon="swap"
          look="round"
          onClick={() =>
            draft.change({ from: to, text: translation.settled && !translation.reversed ? chosen.text : text })
          }
        />
        <Button label={strings.show} icon="show" disabled={empty} onClick={() => translation.settled && show(phrase)} />
      </div>
    </>
  );
}
