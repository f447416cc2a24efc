/** Asks the service worker to refetch any file of the app that its cache lacks. It answers whether all are there. */
export const ENSURE_APP_CACHED = 'ENSURE_APP_CACHED';

/** The camera's optional files, by URL. They outlast app updates. */
export const CAMERA_CACHE = 'bolsillo-camera';

/** Other apps POST to this path, so that their text is in no URL. The service worker leaves it in a cache of this name. */
export const SHARED = 'shared';
