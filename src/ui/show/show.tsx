import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Phrase } from '../history/store.ts';
import { Button } from '../shared/button.tsx';
import { closeDialog, Dialog } from '../shared/dialog.tsx';
import { Store, useStore } from '../shared/store.ts';
import { Toast } from '../shared/toast.tsx';
import { ListenButtons } from '../speech/listen-buttons.tsx';
import { strings } from '../strings/index.ts';
import './show.css';

const SIZES_REM = { largest: 7, smallest: 1.5, step: 0.92 };

const shown = new Store<{ phrase?: Phrase }>({});

/** Fills the screen with a translation, for the other person to read. */
export const show = (phrase: Phrase): void => shown.replace({ phrase });

function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser releases the lock whenever the page is hidden, and refuses it on a low battery.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((sentinel) => sentinel?.release());
  };
}

/** The largest type in which no word breaks and nothing scrolls. */
function fitType(box: HTMLElement): void {
  box.style.overflowWrap = 'normal';
  for (let size = SIZES_REM.largest; size > SIZES_REM.smallest; size *= SIZES_REM.step) {
    box.style.fontSize = `${size}rem`;
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) break;
  }
  box.style.overflowWrap = '';
}

function Placard({ source, translation, from, to }: Phrase): JSX.Element {
  const [flipped, setFlipped] = useState(false);
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(keepAwake, []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => fitType(target as HTMLElement));
    if (box.current) observer.observe(box.current, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  return (
    <Dialog class="show" label={strings.show} onClose={() => shown.replace({})}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, so a keyboard must reach it. */}
      <p ref={box} class={flipped ? 'large flipped' : 'large'} lang={to} data-testid="shown" tabIndex={0}>
        {translation}
      </p>
      <p class="original" lang={from}>
        {source}
      </p>
      <Toast />
      <div class="actions">
        <ListenButtons text={translation} language={to} />
        <Button label={strings.flip} icon="flip" pressed={flipped} onClick={() => setFlipped(!flipped)} />
        <Button label={strings.close} look="primary" onClick={closeDialog} />
      </div>
    </Dialog>
  );
}

export function Show(): JSX.Element | null {
  const { phrase } = useStore(shown);
  return phrase ? <Placard {...phrase} /> : null;
}
