import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../shared/icon.tsx';
import { megabytes, strings } from '../shared/strings.ts';
import type { Engine } from '../translate/use-engine.ts';
import { ensureAppCached } from './app-cache.ts';
import './status.css';

interface ProblemProps {
  message: string;
  detail?: string;
  retry: () => void;
}

function Problem({ message, detail, retry }: ProblemProps): JSX.Element {
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);
  return (
    <div class="notice problem" role="alert">
      <p>
        {message} <small lang="en">{detail}</small>
      </p>
      <button type="button" onClick={retry}>
        {strings.retry}
      </button>
    </div>
  );
}

/** Says "ready offline" only when the pack is stored and running, and the app is cached. */
export function Status({ engine, restart }: { engine: Engine; restart: () => void }): JSX.Element {
  const [appCached, setAppCached] = useState<boolean>();
  useEffect(() => {
    if (appCached === undefined) ensureAppCached().then(setAppCached);
  }, [appCached]);
  const stored = engine.state === 'ready' && engine.stored;
  useEffect(() => {
    // Asks the browser not to evict the pack when space runs short.
    if (stored) navigator.storage?.persist?.();
  }, [stored]);
  const retry = (): void => {
    setAppCached(undefined);
    if (!stored) restart();
  };

  if (engine.state === 'failed')
    return <Problem message={strings.problems[engine.problem]} detail={engine.detail} retry={retry} />;
  if (engine.state === 'downloading') {
    return (
      <label class="notice">
        {strings.downloading(megabytes(engine.received), megabytes(engine.total))}
        <progress value={engine.received} max={engine.total} />
      </label>
    );
  }
  if (engine.state === 'starting') return <p class="badge">{strings.starting}</p>;
  if (!stored) return <Problem message={strings.problems.packNotStored} retry={retry} />;
  if (appCached === false) return <Problem message={strings.problems.appNotStored} retry={retry} />;
  if (appCached === undefined) return <p class="badge">{strings.saving}</p>;
  return (
    <p class="badge ready" role="status" data-testid="offline-ready">
      <Icon name="check" />
      {strings.ready}
    </p>
  );
}
