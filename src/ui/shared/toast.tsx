import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { strings } from '../strings/index.ts';
import { Button } from './button.tsx';
import { Store, useStore } from './store.ts';

const SHORT_MS = 2500;
const MS_PER_CHARACTER = 60;

const current = new Store<{ text?: string; undo?: () => unknown }>({});

/** A passing message. One that can be undone stays until it is dismissed. */
export function toast(text: string, undo?: () => unknown): void {
  current.replace({ text, undo });
}

export function Toast(): JSX.Element {
  const message = useStore(current);
  const { text, undo } = message;
  const dismiss = (): void => current.replace({});
  useEffect(() => {
    if (!text || undo) return;
    const timer = setTimeout(dismiss, SHORT_MS + MS_PER_CHARACTER * text.length);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="status">
      {text && <p>{text}</p>}
      {undo && <Button label={strings.undo} onClick={() => [dismiss(), undo()]} />}
      {undo && <Button label={strings.dismiss} icon="clear" look="quiet" onClick={dismiss} />}
    </div>
  );
}
