import type { JSX } from 'preact';
import { SaveButton } from '../history/save-button.tsx';
import type { Phrase } from '../history/store.ts';
import { Button } from '../shared/button.tsx';
import { toast } from '../shared/toast.tsx';
import { ListenButtons } from '../speech/listen-buttons.tsx';
import { strings } from '../strings/index.ts';

interface Props {
  phrase: Phrase;
  disabled: boolean;
  checking: boolean;
  onCheck: () => void;
}

/** What can be done with a translation. */
export function Tools({ phrase, disabled, checking, onCheck }: Props): JSX.Element {
  const { translation: text, to } = phrase;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => toast(strings.copied),
      () => toast(strings.copyFailed),
    );
  // It also rejects when the user cancels.
  const share = (): Promise<void> => navigator.share({ text }).catch(() => {});
  return (
    <div class="tools">
      <ListenButtons text={text} language={to} disabled={disabled} />
      <Button
        label={strings.check}
        icon="inspect"
        look="quiet"
        disabled={disabled}
        pressed={checking}
        onClick={onCheck}
      />
      <SaveButton phrase={phrase} disabled={disabled} />
      <Button label={strings.copy} icon="copy" look="quiet" disabled={disabled} onClick={copy} />
      {'share' in navigator && (
        <Button label={strings.share} icon="share" look="quiet" disabled={disabled} onClick={share} />
      )}
    </div>
  );
}
