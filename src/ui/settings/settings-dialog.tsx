import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { BACKENDS, type Backend } from '../../model/backend-names.ts';
import { DEFAULTS } from '../../translator/options.ts';
import { Choice } from '../shared/choice.tsx';
import { Icon } from '../shared/icon.tsx';
import { megabytes, strings } from '../shared/strings.ts';
import type { Engine } from '../translate/use-engine.ts';
import type { ChangeSettings, Settings } from './use-settings.ts';
import './settings.css';

const BACKEND_NAMES: Record<Backend, string> = { wasm: 'WASM', webgl: 'WebGL' };

interface Props {
  settings: Settings;
  onChange: ChangeSettings;
  engine: Engine;
}

export function SettingsDialog({ settings, onChange, engine }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="quiet" aria-label={strings.settings} onClick={() => dialog.current?.showModal()}>
        <Icon name="settings" />
      </button>
      <dialog ref={dialog} aria-labelledby="settings-title">
        <form method="dialog">
          <h2 id="settings-title">{strings.settings}</h2>
          <button type="submit" class="quiet" aria-label={strings.close}>
            <Icon name="clear" />
          </button>
        </form>
        <Choice
          legend={strings.search}
          options={[
            [DEFAULTS.beam, strings.beam],
            [1, strings.greedy],
          ]}
          value={settings.beam}
          onChange={(beam) => onChange({ beam })}
        />
        <Choice
          legend={strings.engine}
          options={BACKENDS.map((backend) => [backend, BACKEND_NAMES[backend]])}
          value={settings.backend}
          onChange={(backend) => onChange({ backend })}
        />
        <p data-testid="backend">
          {engine.state === 'ready' ? strings.running(BACKEND_NAMES[engine.backend]) : '\u00a0'}
        </p>
        <h3>{strings.about}</h3>
        <p>{strings.privacy}</p>
        {engine.state === 'ready' && (
          <>
            <p>{strings.pack(engine.version, megabytes(engine.size), engine.credits.licence || '?')}</p>
            <ul lang="en">
              {engine.credits.sources.map((source) => (
                <li key={source}>{source}</li>
              ))}
            </ul>
          </>
        )}
      </dialog>
    </>
  );
}
