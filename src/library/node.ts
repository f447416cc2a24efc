import { readPack, SHIPPED_PACK } from '../cli/pack-folder.ts';
import { type Bolsillo, start } from './bolsillo.ts';

export type { Bolsillo, Entry, Line, Options, Sense, Sentence, Word } from './bolsillo.ts';

/** Opens the shipped pack, or the one in the folder `pack`: a path in Node, and a URL in a browser. */
export async function open(pack: string = SHIPPED_PACK): Promise<Bolsillo> {
  return start(await readPack(pack));
}
