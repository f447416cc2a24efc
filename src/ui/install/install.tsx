import type { JSX } from 'preact';
import { Button } from '../shared/button.tsx';
import { Store, useStore } from '../shared/store.ts';
import { strings } from '../strings/index.ts';

const offer = new Store<{ event?: Event & { prompt(): Promise<unknown> } }>({});

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer.replace({ event } as typeof offer.value);
});

/** The browser's own installation, or the steps for iOS, which has none. Nothing once the app is installed. */
export function InstallAdvice(): JSX.Element | null {
  const { event } = useStore(offer);
  if (event) return <Button label={strings.install} onClick={() => event.prompt().finally(() => offer.replace({}))} />;
  if ((navigator as { standalone?: boolean }).standalone !== false || navigator.maxTouchPoints === 0) return null;
  return (
    <ol>
      {strings.iosSteps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
