import { DictionariesSchema } from './dictionary.ts';
import { isIntact } from './files.ts';
import { MANIFEST_NAME, type Manifest, type PackFile, parseManifest } from './manifest.ts';
import type { ModelSpec } from './model.ts';
import { parseJson } from './parse-json.ts';
import { VocabularySchema } from './vocabulary.ts';

/** A manifest with its files, by name, each already verified. Some are missing while it downloads. */
export interface Pack {
  manifest: Manifest;
  files: ReadonlyMap<string, ArrayBuffer>;
}

/** Reads a whole pack, and checks each file. `place` names it in an error. */
export async function loadPack(
  read: (name: string) => Promise<ArrayBuffer>,
  place: string,
  manifestName = MANIFEST_NAME,
): Promise<Pack> {
  const get = (name: string): Promise<ArrayBuffer> =>
    read(name).catch((cause: Error) => {
      throw new Error(`${place} does not hold a whole pack: ${cause.message}`, { cause });
    });
  const manifest = parseManifest(await get(manifestName));
  const entries = manifest.files.map(async (file) => {
    const bytes = await get(file.name);
    if (!(await isIntact(file, bytes)))
      throw new Error(`${place}/${file.name} is damaged: it does not match the manifest`);
    return [file.name, bytes] as const;
  });
  return { manifest, files: new Map(await Promise.all(entries)) };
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
