import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CAMERA_CACHE, ENSURE_APP_CACHED, SHARED } from '../src/offline/messages.ts';

declare const self: ServiceWorkerGlobalScope;

const EVICTED = `This browser has erased part of Bolsillo. Connect to the internet and open it again.

Este navegador ha borrado parte de Bolsillo. Conéctese a internet y vuelva a abrirlo.`;

const within = (path: string): string => new URL(path, self.registration.scope).href;

// The app alone is cached here. The pack is in IndexedDB, where one failed shard cannot fail the install.
const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

registerRoute(
  ({ url }) => url.href.startsWith(within('camera/')),
  async ({ request }) => (await caches.match(request.url, { cacheName: CAMERA_CACHE })) ?? fetch(request),
);

registerRoute(
  ({ url }) => url.href === within(SHARED),
  async ({ request }) => {
    await (await caches.open(SHARED)).put(request.url, new Response(await request.formData()));
    return Response.redirect(within(`./#${SHARED}`), 303);
  },
  'POST',
);

setCatchHandler(async ({ request }) => (request.mode === 'navigate' ? new Response(EVICTED) : Response.error()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  // workbox-window sends this when the user accepts an update.
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type !== ENSURE_APP_CACHED) return;
  // Installing fetches only what the cache lacks, so it is also the repair after an eviction.
  const cached = precache.install(event).then(
    () => true,
    () => false,
  );
  event.waitUntil(cached.then((answer) => event.ports[0].postMessage(answer)));
});
