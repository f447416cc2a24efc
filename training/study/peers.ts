import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readPack, SHIPPED_PACK } from '../../src/cli/pack-folder.ts';
import { totalSize } from '../../src/pack/files.ts';
import { openTranslator } from '../../src/translator/open.ts';
import { DEFAULTS } from '../../src/translator/options.ts';
import type { Pair } from '../corpus/pair.ts';
import { type Quality, qualityOf } from './score.ts';

/** Where Debian's apertium-eng-spa puts its data. */
const APERTIUM_DATA = '/usr/share/apertium/apertium-eng-spa';

export interface Peer {
  name: string;
  bytes: number;
  quality: Quality[];
}

const sources = (pairs: readonly Pair[]): string[] => pairs.map(([source]) => source);

function apertium(lines: readonly string[]): string[] {
  // A blank line ends a sentence, so that no rule reaches across two. It reads /dev/stdin, which must be a real pipe.
  const { stdout, stderr } = spawnSync('sh', ['-c', 'cat | apertium -u eng-spa'], {
    input: lines.join('\n\n'),
    encoding: 'utf8',
  });
  const translations = stdout.split('\n\n');
  if (translations.length !== lines.length)
    throw new Error(`Apertium gave ${translations.length} lines for ${lines.length}: ${stderr}`);
  return translations.map((line) => line.trim());
}

/** The shipped pack, and Apertium if it is installed, from English to Spanish. Both also go the other way. */
export async function scorePeers(sets: readonly (readonly Pair[])[]): Promise<Peer[]> {
  const pack = await readPack(SHIPPED_PACK);
  const { translator } = await openTranslator(pack, ['wasm']);
  const options = { beam: DEFAULTS.beam, formality: 'auto', from: 'en', to: 'es' } as const;
  const quality: Quality[] = [];
  for (const pairs of sets) quality.push(qualityOf(await translator.translate(sources(pairs), options), pairs));
  translator.dispose();
  const ours = { name: `Bolsillo, pack ${pack.manifest.version}`, bytes: totalSize(pack.manifest.files), quality };
  if (!statSync(APERTIUM_DATA, { throwIfNoEntry: false })) {
    console.error('Apertium is left out: install apertium-eng-spa to score it.');
    return [ours];
  }
  const bytes = readdirSync(APERTIUM_DATA).reduce((sum, name) => sum + statSync(join(APERTIUM_DATA, name)).size, 0);
  return [ours, { name: 'Apertium', bytes, quality: sets.map((pairs) => qualityOf(apertium(sources(pairs)), pairs)) }];
}
