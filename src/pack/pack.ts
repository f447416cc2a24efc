import { DictionariesSchema } from './dictionary.ts';
import type { Manifest, PackFile } from './manifest.ts';
import type { ModelSpec } from './model.ts';
import { parseJson } from './parse-json.ts';
import { VocabularySchema } from './vocabulary.ts';

/** A manifest with its files, by name, each already verified. */
export interface Pack {
  manifest: Manifest;
  files: ReadonlyMap<string, ArrayBuffer>;
}

export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function isIntact(file: PackFile, bytes: ArrayBuffer): Promise<boolean> {
  return bytes.byteLength === file.size && (await sha256(bytes)) === file.sha256;
}

export function packFile({ files }: Pack, name: string): ArrayBuffer {
  const bytes = files.get(name);
  if (!bytes) throw new Error(`The pack's manifest uses ${name} but does not list it`);
  return bytes;
}

export function packSpec(pack: Pack): ModelSpec {
  const { languages, network, maxSourceTokens, vocabulary, dictionaries } = pack.manifest;
  return {
    languages,
    network,
    maxSourceTokens,
    vocabulary: parseJson(VocabularySchema, packFile(pack, vocabulary), "The pack's vocabulary"),
    dictionaries: dictionaries
      ? parseJson(DictionariesSchema, packFile(pack, dictionaries), "The pack's dictionary")
      : undefined,
  };
}
