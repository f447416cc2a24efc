import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { ENSURE_APP_CACHED } from '../src/offline/messages.ts';

declare const self: ServiceWorkerGlobalScope;

// The app alone is cached here. The pack is in IndexedDB, where one failed shard cannot fail the install.
const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data?.type !== ENSURE_APP_CACHED) return;
  // Installing fetches only what the cache lacks, so it is also the repair after an eviction.
  const cached = precache.install(event).then(
    () => true,
    () => false,
  );
  event.waitUntil(cached.then((answer) => event.ports[0].postMessage(answer)));
});
