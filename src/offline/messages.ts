/** Asks the service worker to refetch any file of the app that its cache lacks. It answers whether all are there. */
export const ENSURE_APP_CACHED = 'ENSURE_APP_CACHED';
