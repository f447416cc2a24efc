import * as v from 'valibot';
import { NetworkConfigSchema, positiveInteger } from './network-config.ts';
import { parseJson } from './parse-json.ts';

export const PACK_FORMAT = 1;
export const MANIFEST_NAME = 'manifest.json';

/** No folders, so a manifest cannot point outside its own. */
const fileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/));

const FileSchema = v.object({
  name: fileName,
  size: positiveInteger,
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
});

const WeightSchema = v.object({
  name: v.string(),
  shape: v.array(positiveInteger),
  dtype: v.literal('float32'),
  quantization: v.optional(v.object({ dtype: v.literal('uint8'), scale: v.number(), min: v.number() })),
});

const CreditsSchema = v.object({ licence: v.string(), sources: v.array(v.string()) });

const ManifestSchema = v.object({
  format: v.literal(PACK_FORMAT),
  /** Changes with the content. */
  version: fileName,
  /** When it was exported or last published. An app moves only to a later one. */
  published: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  languages: v.tuple([v.string(), v.string()]),
  network: NetworkConfigSchema,
  maxSourceTokens: positiveInteger,
  vocabulary: fileName,
  dictionaries: v.optional(fileName),
  shortlist: v.optional(fileName),
  /** As in a TensorFlow.js model.json. */
  weightsManifest: v.array(v.object({ paths: v.array(fileName), weights: v.array(WeightSchema) })),
  files: v.array(FileSchema),
  knownAnswer: v.object({ source: v.array(v.number()), scores: v.array(v.number()) }),
  credits: CreditsSchema,
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
export type PackFile = v.InferOutput<typeof FileSchema>;
export type WeightEntry = v.InferOutput<typeof WeightSchema>;
export type Credits = v.InferOutput<typeof CreditsSchema>;
export type KnownAnswer = Manifest['knownAnswer'];

export class NewerFormatError extends Error {}

export function parseManifest(bytes: BufferSource): Manifest {
  const name = "The pack's manifest";
  const { format } = parseJson(v.object({ format: v.number() }), bytes, name);
  if (format > PACK_FORMAT) {
    throw new NewerFormatError(`The pack is in format ${format}, and this version reads format ${PACK_FORMAT}`);
  }
  return parseJson(ManifestSchema, bytes, name);
}

export function isNewer(manifest: Manifest, than: Manifest): boolean {
  return Date.parse(manifest.published ?? '1970') > Date.parse(than.published ?? '1970');
}
