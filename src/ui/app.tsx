import type { JSX } from 'preact';
import { SettingsDialog } from './settings/settings-dialog.tsx';
import { useSettings } from './settings/use-settings.ts';
import { Status } from './status/status.tsx';
import { TranslateScreen } from './translate/translate-screen.tsx';
import { useEngine } from './translate/use-engine.ts';

export function App(): JSX.Element {
  const [settings, changeSettings] = useSettings();
  const { engine, restart } = useEngine(settings.backend);
  return (
    <div class="app">
      <header>
        <h1>Bolsillo</h1>
        <Status engine={engine} restart={restart} />
        <SettingsDialog settings={settings} onChange={changeSettings} engine={engine} />
      </header>
      <TranslateScreen engine={engine} settings={settings} onSettings={changeSettings} />
    </div>
  );
}
