import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { settings } from '../settings/settings.ts';
import { Button } from '../shared/button.tsx';
import { useStore } from '../shared/store.ts';
import { toast } from '../shared/toast.tsx';
import { strings } from '../strings/index.ts';
import { changeEntries, keyOf, type Phrase, readEntry, revision } from './store.ts';

/** So that typing does not read the database at every key. */
const LOOK_AFTER_MS = 150;

export function SaveButton({ phrase, disabled }: { phrase: Phrase; disabled?: boolean }): JSX.Element {
  const { count } = useStore(revision);
  const key = String(keyOf(phrase));
  const [savedKey, setSavedKey] = useState<string>();
  useEffect(() => {
    const look = (): unknown =>
      readEntry(phrase).then(
        (entry) => setSavedKey(entry?.saved ? key : undefined),
        () => {},
      );
    const timer = setTimeout(look, LOOK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [key, count]);
  const saved = savedKey === key;
  const toggle = (): Promise<void> =>
    changeEntries([phrase], (stored) =>
      saved && !settings.value.keepHistory ? undefined : { time: stored?.time ?? Date.now(), saved: !saved },
    ).then(
      () => setSavedKey(saved ? undefined : key),
      () => toast(strings.historyUnavailable),
    );
  return <Button label={strings.save} icon="star" look="quiet" pressed={saved} disabled={disabled} onClick={toggle} />;
}
