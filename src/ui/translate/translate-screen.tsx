import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { otherLanguage } from '../../pack/model.ts';
import { FORMS_OF_ADDRESS } from '../../text/languages/forms-of-address.ts';
import type { ChangeSettings, Settings } from '../settings/use-settings.ts';
import { Choice } from '../shared/choice.tsx';
import { Icon } from '../shared/icon.tsx';
import { browserLanguages, languageName, locale, strings } from '../shared/strings.ts';
import { useStored } from '../shared/use-stored.ts';
import { CopyButton } from './copy-button.tsx';
import type { Engine } from './use-engine.ts';
import { useTranslation } from './use-translation.ts';
import './translate.css';

const MAX_CHARACTERS = 20_000;

/** The languages of the pack that the app was built with, shown until the installed pack names its own. */
declare const BUILT_LANGUAGES: readonly [string, string];

interface Props {
  engine: Engine;
  settings: Settings;
  onSettings: ChangeSettings;
}

export function TranslateScreen({ engine, settings, onSettings }: Props): JSX.Element {
  const [draft, changeDraft] = useStored('bolsillo.draft', { text: '', from: '' });
  const languages = engine.state === 'ready' ? engine.languages : BUILT_LANGUAGES;
  const from = [draft.from, ...browserLanguages].find((language) => languages.includes(language)) ?? languages[0];
  const to = otherLanguage(languages, from);
  const tooLong = draft.text.length > MAX_CHARACTERS;
  const { beam, formality } = settings;
  const translation = useTranslation(engine, tooLong ? '' : draft.text, { from, to, beam, formality });
  const settled = !translation.stale && translation.text !== '';
  const forms = FORMS_OF_ADDRESS.get(to);
  const source = useRef<HTMLTextAreaElement>(null);

  return (
    <main>
      <section class="card">
        <h2>{languageName(from)}</h2>
        <textarea
          ref={source}
          data-testid="source"
          lang={from}
          aria-label={strings.source(languageName(from))}
          placeholder={strings.placeholder}
          // Some browsers send text to a server to check its spelling.
          spellcheck={false}
          value={draft.text}
          onInput={(event) => changeDraft({ text: event.currentTarget.value })}
        />
        {tooLong && <p role="alert">{strings.tooLong(MAX_CHARACTERS.toLocaleString(locale))}</p>}
      </section>
      <section class="card result">
        <h2>{languageName(to)}</h2>
        {forms && (
          <Choice
            legend={strings.formality}
            options={[
              ['informal', forms.informal],
              ['formal', forms.formal],
            ]}
            value={formality}
            onChange={(chosen) => onSettings({ formality: chosen })}
          />
        )}
        <output
          data-testid="translation"
          lang={to}
          aria-label={strings.translation(languageName(to))}
          aria-busy={translation.stale}
        >
          {translation.text}
        </output>
      </section>
      <div class="actions">
        <button
          type="button"
          disabled={draft.text === ''}
          onClick={() => {
            changeDraft({ text: '' });
            source.current?.focus();
          }}
        >
          <Icon name="clear" />
          {strings.clear}
        </button>
        <button
          type="button"
          class="primary"
          aria-label={strings.swap}
          onClick={() => changeDraft({ from: to, text: settled ? translation.text : draft.text })}
        >
          <Icon name="swap" />
        </button>
        <CopyButton text={translation.text} disabled={!settled} />
      </div>
    </main>
  );
}
