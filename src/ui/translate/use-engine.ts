import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../model/backend-names.ts';
import type { DownloadProgress } from '../../offline/obtain-pack.ts';
import type { Failed, Started, WorkerApi } from '../../offline/worker-api.ts';

export type Engine =
  | { state: 'starting' }
  | ({ state: 'downloading' } & DownloadProgress)
  | (Started & Pick<WorkerApi, 'translate'>)
  | Failed;

/** Runs the translation worker. A change of backend, or `restart`, starts a new one. */
export function useEngine(backend: Backend): { engine: Engine; restart: () => void } {
  const [engine, setEngine] = useState<Engine>({ state: 'starting' });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const worker = new Worker(new URL('../../../workers/translate.ts', import.meta.url), { type: 'module' });
    const api = wrap<WorkerApi>(worker);
    const fail = ({ message = 'The worker did not load' }: { message?: string }): undefined => {
      setEngine({ state: 'failed', problem: 'engine', detail: message });
    };
    // Progress travels on a channel of its own, so it can arrive after the result.
    let starting = true;
    const onProgress = (progress: DownloadProgress): void => {
      if (starting) setEngine({ state: 'downloading', ...progress });
    };
    const translate: WorkerApi['translate'] = (text, options) => api.translate(text, options).catch(fail);

    setEngine({ state: 'starting' });
    worker.addEventListener('error', fail);
    api.start(new URL('packs/', document.baseURI).href, backend, proxy(onProgress)).then((result) => {
      starting = false;
      setEngine(result.state === 'ready' ? { ...result, translate } : result);
    }, fail);
    return () => {
      starting = false;
      worker.terminate();
    };
  }, [backend, attempt]);

  return { engine, restart: () => setAttempt(attempt + 1) };
}
