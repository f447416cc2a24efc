import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../shared/icon.tsx';
import { strings } from '../shared/strings.ts';

const NOTICE_MS = 2000;

export function CopyButton({ text, disabled }: { text: string; disabled: boolean }): JSX.Element {
  const [label, setLabel] = useState<'copy' | 'copied' | 'copyFailed'>('copy');
  useEffect(() => {
    const timer = setTimeout(() => setLabel('copy'), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [label]);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setLabel('copied'),
      () => setLabel('copyFailed'),
    );
  return (
    <button type="button" disabled={disabled} onClick={copy}>
      <Icon name={label === 'copied' ? 'check' : 'copy'} />
      <span aria-live="polite">{strings[label]}</span>
    </button>
  );
}
