import type { JSX, Ref } from 'preact';
import { MAX_CHARACTERS } from '../engine/use-translation.ts';
import { languageName, locale, strings } from '../strings/index.ts';

interface Props {
  language: string;
  value: string;
  placeholder?: string;
  testId?: string;
  box?: Ref<HTMLTextAreaElement>;
  onInput: (text: string) => void;
  /** The user put the caret, or selected, at this index. */
  onPoint?: (index: number) => void;
}

/** Text to translate. */
export function TextBox({ language, value, placeholder, testId, box, onInput, onPoint }: Props): JSX.Element {
  return (
    <>
      <textarea
        ref={box}
        data-testid={testId}
        lang={language}
        aria-label={strings.source(languageName(language))}
        placeholder={placeholder}
        // Some browsers send text to a server to check its spelling.
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onClick={(event) => onPoint?.(event.currentTarget.selectionStart)}
        onKeyUp={({ key, shiftKey, currentTarget }) =>
          shiftKey && key.startsWith('Arrow') && onPoint?.(currentTarget.selectionStart)
        }
      />
      {value.length > MAX_CHARACTERS && (
        <p class="warning" role="alert">
          {strings.tooLong(MAX_CHARACTERS.toLocaleString(locale))}
        </p>
      )}
    </>
  );
}
