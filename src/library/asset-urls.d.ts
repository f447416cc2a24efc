/** The shipped pack's files and the WASM binaries, by name. `build/library.ts` writes the module. */
export const ASSET_URLS: Readonly<Record<string, URL>>;
