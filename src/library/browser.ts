import { locateWasm } from '../model/backends.ts';
import { fetchBytes } from '../offline/download.ts';
import { loadPack } from '../pack/pack.ts';
import { ASSET_URLS } from './asset-urls.js';
import { type Bolsillo, start } from './bolsillo.ts';

export async function open(pack?: string): Promise<Bolsillo> {
  locateWasm(ASSET_URLS['tfjs-backend-wasm.wasm'].href, ASSET_URLS['tfjs-backend-wasm-simd.wasm'].href);
  const locate = (name: string): URL =>
    pack ? new URL(`${pack.replace(/\/$/, '')}/${name}`, location.href) : ASSET_URLS[name];
  return start(await loadPack((name) => fetchBytes(locate(name)), pack ?? 'bolsillo'));
}
