import type { JSX } from 'preact';
import { type Translation, useTranslation } from '../engine/use-translation.ts';
import { useRecording } from '../history/use-recording.ts';
import { Button } from '../shared/button.tsx';
import { keptStore, useStore } from '../shared/store.ts';
import { TextBox } from '../shared/text-box.tsx';
import { DictateButton } from '../speech/dictate-button.tsx';
import { ListenButtons } from '../speech/listen-buttons.tsx';
import { languageName, strings, stringsIn } from '../strings/index.ts';
import { useOwnDirection } from '../translate/draft.ts';
import { MarkedText } from '../translate/marked-text.tsx';
import './conversation.css';

/** What each side last said, by language. */
const said = keptStore<Record<string, string>>('bolsillo.conversation', {}, false);

function useSaid(from: string, to: string): Translation {
  const source = useStore(said)[from] ?? '';
  const translation = useTranslation({ channel: `conversation-${from}`, text: source, from, to });
  useRecording({ from, to, source, translation: translation.text }, translation.settled);
  return translation;
}

/** One person's half: what the other said, in their language, and a box for their answer. */
function Half({ language, heard, far }: { language: string; heard: Translation; far?: boolean }): JSX.Element {
  const text = useStore(said)[language] ?? '';
  const say = (words: string): void => said.change({ [language]: words });
  return (
    <section class={far ? 'card half far' : 'card half'} data-testid={`half-${language}`}>
      <h2 lang={language}>{languageName(language, language)}</h2>
      <div class="tools">
        <ListenButtons text={heard.text} language={language} disabled={heard.text === ''} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <div class="scroller" tabIndex={0}>
        <output lang={language} aria-label={strings.translation(languageName(language))} aria-busy={heard.stale}>
          <MarkedText lines={heard.lines} />
        </output>
      </div>
      <div class="answer">
        <TextBox language={language} placeholder={stringsIn(language).answerHere} value={text} onInput={say} />
        <DictateButton language={language} onText={say} />
        <Button label={strings.clear} icon="clear" look="quiet" disabled={text === ''} onClick={() => say('')} />
      </div>
    </section>
  );
}

export function ConversationScreen(): JSX.Element {
  const { from: own, to: other } = useOwnDirection();
  const [mine, theirs] = [useSaid(own, other), useSaid(other, own)];
  return (
    <>
      <Half language={other} heard={mine} far />
      <Half language={own} heard={theirs} />
    </>
  );
}
