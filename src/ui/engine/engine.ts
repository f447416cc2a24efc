/** The page's one translation worker: started at once, restarted when it dies, and kept in step with storage. */
import type { Remote } from 'comlink';
import type { Backend } from '../../model/backend-names.ts';
import type { Installer } from '../../offline/installer.ts';
import type { PackStatus } from '../../offline/pack-status.ts';
import { settings } from '../settings/settings.ts';
import { Store } from '../shared/store.ts';
import { startWorker, type TranslationWorker } from './worker.ts';

/** A worker that dies more often than this in a minute is not restarted unasked. */
const MOST_DEATHS = 3;

export const packStatus = new Store<PackStatus>({ stored: false });
let worker: TranslationWorker | undefined;
let deaths: number[] = [];

function isMetered(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string; metered?: boolean } };
  return Boolean(connection?.saveData || connection?.metered || connection?.type === 'cellular');
}

function start(backend: Backend): TranslationWorker {
  worker?.stop();
  packStatus.replace({ stored: false });
  worker = startWorker(backend, (status) => packStatus.replace(status), recover);
  void verifyPack();
  return worker;
}

/** Replaces a worker that died or threw. The new one runs on WASM, which cannot lose its context. */
export function recover(detail: string): void {
  deaths = [...deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
  if (deaths.length <= MOST_DEATHS) return void start('wasm');
  worker?.stop();
  worker = undefined;
  packStatus.replace({ stored: false, failure: { problem: 'engine', detail } });
}

export function engine(): TranslationWorker {
  return worker ?? start(settings.value.backend);
}

export async function withPacks<Result>(work: (packs: Remote<Installer>) => Promise<Result>): Promise<Result> {
  return work(await engine().packs);
}

/** Checks the stored pack, and repairs it unless that would spend data or undo a removal unasked. */
export async function verifyPack(): Promise<PackStatus> {
  const status = await withPacks((packs) => packs.verify(!isMetered() && !settings.value.packRemoved));
  if (status.stored) void withPacks((packs) => packs.checkForUpdate());
  return status;
}

export function downloadPack(): Promise<PackStatus> {
  settings.change({ packRemoved: false });
  return withPacks((packs) => packs.download());
}

export function startEngine(): void {
  let { backend } = settings.value;
  start(backend);
  settings.subscribe((changed) => {
    if (changed.backend !== backend) start(changed.backend);
    backend = changed.backend;
  });
}
