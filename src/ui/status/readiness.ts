import { packStatus, verifyPack } from '../engine/engine.ts';
import { Store } from '../shared/store.ts';
import { verifyApp } from './app-status.ts';

/** Whether the browser has promised not to evict our storage. Unknown until there is a pack to keep. */
export const persistence = new Store<{ granted?: boolean }>({});

/** Checks the pack and the app, and repairs what it may. Gives whether both are ready. */
export async function verifyEverything(): Promise<boolean> {
  const [{ stored }, cached] = await Promise.all([verifyPack(), verifyApp()]);
  return stored && cached;
}

/** "Ready offline" must stay true, so it is checked again whenever the user or the network comes back. */
export function watchReadiness(): void {
  addEventListener('online', verifyEverything);
  document.addEventListener('visibilitychange', () => document.hidden || verifyEverything());
  // The app's check waits for the pack's first news, so that it does not slow the first translation.
  const stop = packStatus.subscribe(({ running, progress, failure, offer }) => {
    if (!(running ?? progress ?? failure ?? offer)) return;
    stop();
    setTimeout(verifyApp, 100);
  });
  const stopAsking = packStatus.subscribe(async ({ stored }) => {
    if (!stored) return;
    stopAsking();
    persistence.change({ granted: (await navigator.storage?.persist?.()) ?? false });
  });
}
