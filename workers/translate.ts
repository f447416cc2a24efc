import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { expose } from 'comlink';
import { BACKENDS } from '../src/model/backend-names.ts';
import { locateWasm } from '../src/model/backends.ts';
import { obtainPack } from '../src/offline/obtain-pack.ts';
import { PackError } from '../src/offline/problems.ts';
import type { WorkerApi } from '../src/offline/worker-api.ts';
import { packSize } from '../src/pack/manifest.ts';
import { unwrappedLines } from '../src/text/lines.ts';
import { NewestWins } from '../src/translator/newest-wins.ts';
import { openTranslator } from '../src/translator/open.ts';
import type { Translator } from '../src/translator/translator.ts';

locateWasm(plainWasm, simdWasm);
const requests = new NewestWins();
let translator: Translator;

const api: WorkerApi = {
  async start(packFolder, preferred, onProgress) {
    try {
      const { pack, stored } = await obtainPack(packFolder, onProgress);
      const opened = await openTranslator(pack, [...new Set([preferred, ...BACKENDS])]);
      translator = opened.translator;
      const { languages, version, credits } = pack.manifest;
      return {
        state: 'ready',
        backend: opened.backend,
        stored,
        languages,
        version,
        credits,
        size: packSize(pack.manifest),
      };
    } catch (error) {
      return {
        state: 'failed',
        problem: error instanceof PackError ? error.problem : 'engine',
        detail: (error as Error).message,
      };
    }
  },

  translate: (text, options) =>
    requests.run(async (pause) => (await translator.translate(unwrappedLines(text), options, pause)).join('\n')),
};

expose(api);
