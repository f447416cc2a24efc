import { execFileSync } from 'node:child_process';
import { readPack, SHIPPED_PACK } from '../src/cli/pack-folder.ts';
import { Decoder } from '../src/model/decoder.ts';
import { WasmHeap } from '../src/model/wasm-heap.ts';
import { openTranslator } from '../src/translator/open.ts';
import { DEFAULTS } from '../src/translator/options.ts';
import { median } from './median.ts';
import type { Texts } from './texts.ts';

/** The wall time of the package's command, start-up included. */
export function cli(texts: Texts): void {
  for (const beam of [DEFAULTS.beam, 1]) {
    const sized = Object.entries({ ...texts.small(), '20000 characters': [texts.upTo(20_000)] });
    const figures = sized.map(([name, inputs]) => {
      const times = inputs.slice(0, 3).map((input) => {
        const began = performance.now();
        execFileSync(
          process.execPath,
          ['lib/cli/main.js', 'translate', ...`--from en --to es --beam ${beam}`.split(' ')],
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

/** The share of decoding, which is the network and the search, that goes to matrix products. */
export async function products(texts: Texts): Promise<void> {
  const { translator } = await openTranslator(await readPack(SHIPPED_PACK), ['wasm']);
  const spent = { multiply: 0, run: 0 };
  for (const [name, owner] of [
    ['multiply', WasmHeap.prototype],
    ['run', Decoder.prototype],
  ] as const) {
    const method = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
      spent[name] -= performance.now();
      const result = method.apply(this, values);
      spent[name] += performance.now();
      return result;
    });
  }
  const options = { ...DEFAULTS, from: 'en', to: 'es' };
  await translator.translate(texts.sentences.slice(-100), options);
  for (const beam of [DEFAULTS.beam, 1]) {
    Object.assign(spent, { multiply: 0, run: 0 });
    for (const sentence of texts.sentences.slice(0, 100)) await translator.translate([sentence], { ...options, beam });
    console.log(`in matrix products, beam ${beam}\t${((100 * spent.multiply) / spent.run).toFixed(0)}%`);
  }
}
