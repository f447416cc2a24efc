import { ENSURE_APP_CACHED } from '../../offline/messages.ts';

function activated(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

/** Whether the app would start with no network: a service worker is active, and holds every file. */
export async function ensureAppCached(): Promise<boolean> {
  try {
    const { messageSW, Workbox } = await import('workbox-window');
    const registration = await new Workbox('./service-worker.js').register({ immediate: true });
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    return Boolean(worker && (await activated(worker)) && (await messageSW(worker, { type: ENSURE_APP_CACHED })));
  } catch {
    return false;
  }
}
