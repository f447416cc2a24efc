import { execFileSync } from 'node:child_process';
import { readPack, SHIPPED_PACK } from '../src/cli/pack-folder.ts';
import { WasmHeap } from '../src/model/wasm-heap.ts';
import { openTranslator } from '../src/translator/open.ts';
import { DEFAULTS } from '../src/translator/options.ts';
import { median } from './median.ts';
import type { Texts } from './texts.ts';

/** The command's wall time, start-up included. */
export function cli(texts: Texts): void {
  for (const beam of [DEFAULTS.beam, 1]) {
    const sized = Object.entries({ ...texts.small(), '20000 characters': [texts.upTo(20_000)] });
    const figures = sized.map(([name, inputs]) => {
      const times = inputs.slice(0, 3).map((input) => {
        const began = performance.now();
        execFileSync(
          process.execPath,
          ['--import', 'tsx', 'src/cli/main.ts', 'translate', ...`--from en --to es --beam ${beam}`.split(' ')],
          {
            input,
          },
        );
        return performance.now() - began;
      });
      return `${name} ${median(times).toFixed(0)} ms`;
    });
    console.log(`command line, beam ${beam}\t${figures.join('\t')}`);
  }
}

/** The share of a sentence's time, from text to text, that goes to matrix products. */
export async function products(texts: Texts): Promise<void> {
  const { translator } = await openTranslator(await readPack(SHIPPED_PACK), ['wasm']);
  const { multiply } = WasmHeap.prototype;
  let inProducts = 0;
  WasmHeap.prototype.multiply = function (...operands) {
    inProducts -= performance.now();
    const result = multiply.apply(this, operands);
    inProducts += performance.now();
    return result;
  };
  const options = { ...DEFAULTS, from: 'en', to: 'es' };
  await translator.translate(texts.sentences.slice(-20), options);
  for (const beam of [DEFAULTS.beam, 1]) {
    inProducts = 0;
    const began = performance.now();
    for (const sentence of texts.sentences.slice(0, 100)) await translator.translate([sentence], { ...options, beam });
    console.log(`in matrix products, beam ${beam}\t${((100 * inProducts) / (performance.now() - began)).toFixed(0)}%`);
  }
}
