import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BACKENDS, type Backend } from '../../model/backend-names.ts';
import { DEFAULTS } from '../../translator/options.ts';
import { packStatus } from '../engine/engine.ts';
import { timeBackends } from '../engine/speed-test.ts';
import { Button } from '../shared/button.tsx';
import { Choice } from '../shared/choice.tsx';
import { useStore } from '../shared/store.ts';
import { strings } from '../strings/index.ts';
import { settings } from './settings.ts';

const NAMES: Record<Backend, string> = { wasm: 'WASM', webgl: 'WebGL' };

export function EngineSection(): JSX.Element {
  const { beam, backend } = useStore(settings);
  const { running, stored } = useStore(packStatus);
  const [report, setReport] = useState('');
  const testSpeed = async (): Promise<void> => {
    setReport(strings.testing);
    const results = await timeBackends();
    setReport(
      results.map((result) => strings.perSentence(NAMES[result.backend], Math.round(result.milliseconds))).join(' '),
    );
    if (results.length > 0) settings.change({ backend: results[0].backend });
  };
  return (
    <>
      <Choice
        legend={strings.search}
        options={[
          [DEFAULTS.beam, strings.beam],
          [1, strings.greedy],
        ]}
        value={beam}
        onChange={(chosen) => settings.change({ beam: chosen })}
      />
      <Choice
        legend={strings.engine}
        options={BACKENDS.map((each) => [each, NAMES[each]])}
        value={backend}
        onChange={(chosen) => settings.change({ backend: chosen })}
      />
      <p data-testid="backend">{running ? strings.running(NAMES[running.backend]) : '\u00a0'}</p>
      <Button label={strings.testSpeed} disabled={!stored || report === strings.testing} onClick={testSpeed} />
      <p role="status" data-testid="speed">
        {report}
      </p>
    </>
  );
}
