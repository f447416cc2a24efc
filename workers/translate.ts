import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { expose, proxy } from 'comlink';
import { locateWasm } from '../src/model/backends.ts';
import { Installer } from '../src/offline/installer.ts';
import { TranslationService } from '../src/offline/translation-service.ts';
import type { WorkerApi } from '../src/offline/worker-api.ts';

locateWasm(plainWasm, simdWasm);
let installer: Installer;
const service = new TranslationService(() => installer.translator);

const api: WorkerApi = {
  connect(packFolder, preferred, lock, onStatus) {
    installer = new Installer(packFolder, preferred, onStatus);
    return new Promise((held) => navigator.locks?.request(lock, () => new Promise(() => held())) ?? held());
  },
  packs: () => proxy(installer),
  translate: (...request) => service.translate(...request),
  lookUp: (word, language) => installer.translator?.tokeniser.lookUp(word, language) ?? [],
};

expose(api);
