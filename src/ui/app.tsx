import type { FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { route, SCREENS, type Screen } from './routes.ts';
import { Button } from './shared/button.tsx';
import { Icon } from './shared/icon.tsx';
import { lazy } from './shared/lazy.tsx';
import { useStore } from './shared/store.ts';
import { Toast } from './shared/toast.tsx';
import { Show } from './show/show.tsx';
import { Badge, Notices } from './status/status.tsx';
import { strings } from './strings/index.ts';
import { TranslateScreen } from './translate/translate-screen.tsx';

const VIEWS: Record<Screen, FunctionComponent> = {
  translate: TranslateScreen,
  conversation: lazy(async () => (await import('./conversation/conversation-screen.tsx')).ConversationScreen),
  camera: lazy(async () => (await import('./camera/camera-screen.tsx')).CameraScreen),
  phrases: lazy(async () => (await import('./phrasebook/phrasebook-screen.tsx')).PhrasebookScreen),
  history: lazy(async () => (await import('./history/history-screen.tsx')).HistoryScreen),
};
const SettingsDialog = lazy(async () => (await import('./settings/settings-dialog.tsx')).SettingsDialog);

export function App(): JSX.Element {
  const { screen } = useStore(route);
  const [inSettings, setInSettings] = useState(false);
  const View = VIEWS[screen];
  return (
    <div class="app">
      <header>
        <h1>Bolsillo</h1>
        <Badge />
        <Button label={strings.settings} icon="settings" look="quiet" onClick={() => setInSettings(true)} />
        <Notices />
        {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
      </header>
      <main class={screen} aria-label={strings.screens[screen]}>
        <View />
      </main>
      <footer>
        <Toast />
        <nav>
          {SCREENS.map((each) => (
            <a key={each} href={`#${each}`} aria-current={each === screen ? 'page' : undefined}>
              <Icon name={each} />
              <span>{strings.screens[each]}</span>
            </a>
          ))}
        </nav>
      </footer>
      <Show />
    </div>
  );
}
