import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import type { Backend } from './backend-names.ts';
import type { Runtime } from './runtime.ts';
import { WasmRuntime } from './wasm-runtime.ts';

/** Tells a bundled app where its WASM binaries are. Node finds them by itself. */
export function locateWasm(plain: string, simd: string): void {
  setWasmPaths({
    'tfjs-backend-wasm.wasm': plain,
    'tfjs-backend-wasm-simd.wasm': simd,
    'tfjs-backend-wasm-threaded-simd.wasm': simd,
  });
}

async function start(backend: Backend): Promise<Runtime> {
  if (backend === 'wasm') {
    // Under COOP/COEP threads would switch themselves on, and that build fails on iOS and under CSP.
    tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  }
  const Kind = backend === 'wasm' ? WasmRuntime : (await import('./webgl-runtime.ts')).WebglRuntime;
  if (!(await tf.setBackend(backend))) throw new Error(`the ${backend} backend did not start`);
  return new Kind();
}

let starting: Promise<unknown> = Promise.resolve();

/** Makes `backend` the current one, and gives the operations that suit it. */
export function startBackend(backend: Backend): Promise<Runtime> {
  // One at a time, because tfjs abandons a start when another begins.
  const started = starting.then(() => start(backend));
  starting = started.catch(() => {});
  return started;
}
