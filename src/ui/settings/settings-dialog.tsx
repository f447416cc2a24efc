import type { JSX } from 'preact';
import { packStatus } from '../engine/engine.ts';
import { InstallAdvice } from '../install/install.tsx';
import { Button } from '../shared/button.tsx';
import { Choice } from '../shared/choice.tsx';
import { closeDialog, Dialog } from '../shared/dialog.tsx';
import { useStore } from '../shared/store.ts';
import { StorageSection } from '../storage/storage-section.tsx';
import { LOCALES, languageName, locale, strings } from '../strings/index.ts';
import { EngineSection } from './engine-section.tsx';
import { settings } from './settings.ts';
import './settings.css';

function changeLocale(chosen: string): void {
  settings.change({ locale: chosen });
  addEventListener('popstate', () => location.reload());
  closeDialog();
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const credits = useStore(packStatus).running?.credits;
  return (
    <Dialog class="settings" label={strings.settings} onClose={onClose}>
      <div class="title">
        <h2>{strings.settings}</h2>
        <Button label={strings.close} icon="clear" look="quiet" onClick={closeDialog} />
      </div>
      <InstallAdvice />
      <StorageSection />
      <Choice
        legend={strings.interface}
        options={LOCALES.map((each) => [each, languageName(each)])}
        value={locale}
        onChange={changeLocale}
      />
      <EngineSection />
      <h3>{strings.about}</h3>
      <p>{strings.privacy}</p>
      {credits && (
        <details>
          <summary>{strings.credits(credits.licence || '?')}</summary>
          <ul lang="en">
            {credits.sources.map((source) => (
              <li key={source}>{source}</li>
            ))}
          </ul>
        </details>
      )}
    </Dialog>
  );
}
