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

/** Refetches what was evicted. The answer comes from looking in the cache, not from the fetches. */
async function ensureCached(event: ExtendableEvent): Promise<boolean> {
  // Installing fetches only what the cache lacks. For any other type of event, Workbox fetches and does not store.
  const install = { type: 'install', waitUntil: (work: Promise<unknown>) => event.waitUntil(work) } as ExtendableEvent;
  await precache.install(install).catch(() => {});
  return (await Promise.all(precache.getCachedURLs().map((url) => precache.matchPrecache(url)))).every(Boolean);
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  // workbox-window sends this when the user accepts an update.
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type !== ENSURE_APP_CACHED) return;
  event.waitUntil(ensureCached(event).then((answer) => event.ports[0].postMessage(answer)));
});
