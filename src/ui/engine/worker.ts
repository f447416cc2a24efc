import { proxy, type Remote, wrap } from 'comlink';
import type { Backend } from '../../model/backend-names.ts';
import type { Installer } from '../../offline/installer.ts';
import type { PackStatus } from '../../offline/pack-status.ts';
import type { WorkerApi } from '../../offline/worker-api.ts';

export interface TranslationWorker {
  api: Remote<WorkerApi>;
  packs: Promise<Remote<Installer>>;
  stop(): void;
}

/** After `stop`, or `onDeath`, neither callback is called again. */
export function startWorker(
  backend: Backend,
  onStatus: (status: PackStatus) => void,
  onDeath: (reason: string) => void,
): TranslationWorker {
  const worker = new Worker(new URL('../../../workers/translate.ts', import.meta.url), { type: 'module' });
  const api = wrap<WorkerApi>(worker);
  let alive = true;
  const stop = (): void => {
    alive = false;
    worker.terminate();
  };
  const die = (reason = 'The worker did not load'): void => {
    if (!alive) return;
    stop();
    onDeath(reason);
  };
  worker.addEventListener('error', ({ message }) => die(message));
  const lock = `worker-${Math.random()}`;
  const report = proxy((status: PackStatus) => alive && onStatus(status));
  const packs = api.connect(new URL('packs/', document.baseURI).href, backend, lock, report).then(() => {
    // A worker that the system kills sends no event, but its lock comes free.
    navigator.locks?.request(lock, () => die('The worker stopped'));
    return api.packs() as unknown as Remote<Installer>;
  });
  return { api, packs, stop };
}
