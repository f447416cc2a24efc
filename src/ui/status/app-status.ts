/** The app's own files: whether they are cached, and whether a new release waits. */
import type { Workbox } from 'workbox-window';
import { ENSURE_APP_CACHED } from '../../offline/messages.ts';
import { Store } from '../shared/store.ts';

/** `cached` is unknown while it is being checked. */
export const appStatus = new Store<{ cached?: boolean; update?: boolean }>({});
let registration: ServiceWorkerRegistration | undefined;
let workbox: Workbox | undefined;

/** A repair that the network never answers counts as failed after this long. */
const REPAIR_MS = 30_000;

function activated(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

async function isCached(): Promise<boolean> {
  const { messageSW, Workbox } = await import('workbox-window');
  if (!(registration?.active ?? registration?.installing)) {
    workbox = new Workbox('./service-worker.js');
    let controlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', () => appStatus.change({ update: true }));
    // When another tab accepts an update, this one keeps running and offers the reload.
    workbox.addEventListener('controlling', () => {
      if (controlled) appStatus.change({ update: true });
      controlled = true;
    });
    registration = await workbox.register({ immediate: true });
  }
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (registration?.active) registration.update().catch(() => {});
  return Boolean(worker && (await activated(worker)) && (await messageSW(worker, { type: ENSURE_APP_CACHED })));
}

/** Finds out whether the app would start with no network, refetching what was evicted, and looks for a new release. */
export async function verifyApp(): Promise<boolean> {
  const timer = setTimeout(() => appStatus.change({ cached: false }), REPAIR_MS);
  const cached = await isCached().catch(() => false);
  clearTimeout(timer);
  appStatus.change({ cached });
  return cached;
}

export function acceptAppUpdate(): void {
  workbox?.addEventListener('controlling', () => location.reload());
  if (registration?.waiting) workbox?.messageSkipWaiting();
  else location.reload();
}
