/** Apart from `backends.ts`, so that the page can name a backend without loading tfjs. */
export const BACKENDS = ['wasm', 'webgl'] as const;
export type Backend = (typeof BACKENDS)[number];
