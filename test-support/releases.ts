import type { Pack } from '../src/pack/pack.ts';
import { openTranslator } from '../src/translator/open.ts';
import { DEFAULTS } from '../src/translator/options.ts';
import { buildPack } from '../training/export/build-pack.ts';
import { TINY_NETWORKS, untrainedModel } from './models.ts';

export const PROBE = 'abc';

export interface Release extends Pack {
  version: string;
  /** The nonsense that this pack, and no other or mixture, makes of `PROBE`. */
  answer: string;
}

const network = { ...TINY_NETWORKS[0][1], embedding: 192, units: 192, feedForward: 512, decoderLayers: 2 };
const made = new Map<number, Promise<Release>>();

async function build(number: number): Promise<Release> {
  const [first, own] = [untrainedModel(network), untrainedModel(network, number)];
  const changed = Object.entries(own.weights).filter(([name]) => name.startsWith('decoder'));
  const weights = {
    ...first.weights,
    ...Object.fromEntries(changed.map(([name, values]) => [name, values.map((x) => 4 * x)])),
  };
  const { pack } = await buildPack({ ...first, weights }, { licence: '', sources: [] });
  const { translator } = await openTranslator(pack, ['wasm']);
  const [answer] = await translator.translate([PROBE], { ...DEFAULTS, from: 'en', to: 'es' });
  translator.dispose();
  return { ...pack, version: pack.manifest.version, answer };
}

/** Small packs that start quickly. They share their first shards, and differ in their last. */
export function release(number: number): Promise<Release> {
  if (!made.has(number)) made.set(number, build(number));
  return made.get(number);
}

/** The names of the files that `next` has and `previous` lacks. */
export const changedFiles = (previous: Pack, next: Pack): string[] =>
  [...next.files.keys()].filter((name) => !previous.files.has(name));
