import { DictionariesSchema } from './dictionary.ts';
import type { Manifest, PackFile } from './manifest.ts';
import type { ModelSpec } from './model.ts';
import { parseJson } from './parse-json.ts';
import { VocabularySchema } from './vocabulary.ts';

/** A manifest with its files, by name, each already verified. Some are missing while it downloads. */
export interface Pack {
  manifest: Manifest;
  files: ReadonlyMap<string, ArrayBuffer>;
}

export function missingFiles({ manifest, files }: Pack): PackFile[] {
  return manifest.files.filter(({ name }) => !files.has(name));
}

export function packFile({ files }: Pack, name: string): ArrayBuffer {
  const bytes = files.get(name);
  if (!bytes) throw new Error(`The pack's manifest uses ${name} but does not list it`);
  return bytes;
}

export function packSpec(pack: Pack): ModelSpec {
  const { languages, network, maxSourceTokens, vocabulary, dictionaries, shortlist } = pack.manifest;
  return {
    languages,
    network,
    maxSourceTokens,
    vocabulary: parseJson(VocabularySchema, packFile(pack, vocabulary), "The pack's vocabulary"),
    dictionaries: dictionaries
      ? parseJson(DictionariesSchema, packFile(pack, dictionaries), "The pack's dictionary")
      : undefined,
    shortlist: shortlist ? new Uint16Array(packFile(pack, shortlist)) : undefined,
  };
}
