import { BACKENDS, type Backend } from '../../model/backend-names.ts';
import { phrases } from '../phrasebook/phrases.ts';
import { settings } from '../settings/settings.ts';
import { startWorker } from './worker.ts';

const WARM_UP = 2;
const TIMED = 5;

/** Milliseconds a sentence, in a worker of its own. Undefined if the backend does not run here. */
function timeBackend(backend: Backend): Promise<number | undefined> {
  return new Promise((resolve) => {
    const worker = startWorker(
      backend,
      () => {},
      () => resolve(undefined),
    );
    const time = async (): Promise<number | undefined> => {
      const { running } = await (await worker.packs).verify(false);
      if (running?.backend !== backend) return undefined;
      const [from, to] = running.languages;
      const times: number[] = [];
      for (const { texts } of phrases.slice(1, 1 + WARM_UP + TIMED)) {
        const began = performance.now();
        await worker.api.translate('test', [texts.en], { from, to, beam: settings.value.beam, formality: 'formal' });
        times.push(performance.now() - began);
      }
      return times.slice(WARM_UP).sort((a, b) => a - b)[TIMED >> 1];
    };
    time()
      .then(resolve, () => resolve(undefined))
      .finally(worker.stop);
  });
}

/** The backends that run on this device, the fastest first. */
export async function timeBackends(): Promise<{ backend: Backend; milliseconds: number }[]> {
  const results = [];
  for (const backend of BACKENDS) {
    const milliseconds = await timeBackend(backend);
    if (milliseconds !== undefined) results.push({ backend, milliseconds });
  }
  return results.sort((a, b) => a.milliseconds - b.milliseconds);
}
