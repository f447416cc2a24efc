import { startBackend } from '../../src/model/backends.ts';
import { Decoder } from '../../src/model/decoder.ts';
import { answerFor } from '../../src/model/known-answer.ts';
import { weightShapes } from '../../src/model/layout.ts';
import { packWeights } from '../../src/model/weights.ts';
import { type Credits, type Manifest, PACK_FORMAT } from '../../src/pack/manifest.ts';
import type { Model } from '../../src/pack/model.ts';
import { type Pack, sha256 } from '../../src/pack/pack.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import { quantise, type StoredWeight } from './quantise.ts';

/** A shard closes once it holds this much, so a dropped connection loses little. */
const SHARD_BYTES = 1 << 19;
const NAME_DIGITS = 16;

function shards(weights: readonly StoredWeight[]): StoredWeight[][] {
  const groups: StoredWeight[][] = [];
  let size = Infinity;
  for (const weight of weights) {
    if (size >= SHARD_BYTES) {
      groups.push([]);
      size = 0;
    }
    groups[groups.length - 1].push(weight);
    size += weight.bytes.length;
  }
  return groups;
}

/** Quantises a model into a pack whose files are named by their content. */
export async function buildPack(model: Model, credits: Credits): Promise<{ pack: Pack; worst: StoredWeight }> {
  const { languages, network, maxSourceTokens } = model;
  const files = new Map<string, ArrayBuffer>();
  const listed: Manifest['files'] = [];
  const add = async (parts: Uint8Array[], extension: string): Promise<string> => {
    const bytes = new Uint8Array(Buffer.concat(parts)).buffer;
    const hash = await sha256(bytes);
    const name = `${hash.slice(0, NAME_DIGITS)}.${extension}`;
    files.set(name, bytes);
    listed.push({ name, size: bytes.byteLength, sha256: hash });
    return name;
  };

  const addJson = (value: object): Promise<string> => add([Buffer.from(JSON.stringify(value))], 'json');
  const vocabulary = await addJson(model.vocabulary);
  const dictionaries = model.dictionaries && (await addJson(model.dictionaries));
  const weights = [...weightShapes(network)].map(([name, shape]) => quantise(name, shape, model.weights[name]));
  const weightsManifest: Manifest['weightsManifest'] = [];
  for (const shard of shards(weights)) {
    const path = await add(
      shard.map(({ bytes }) => bytes),
      'bin',
    );
    weightsManifest.push({ paths: [path], weights: shard.map(({ entry }) => entry) });
  }
  const content = await sha256(Buffer.from(JSON.stringify([listed, weightsManifest])));
  const manifest: Manifest = {
    format: PACK_FORMAT,
    version: `${new Date().toISOString().slice(0, 10)}-${content.slice(0, 8)}`,
    languages: [...languages],
    credits,
    network,
    maxSourceTokens,
    vocabulary,
    dictionaries,
    files: listed,
    knownAnswer: { source: [], scores: [] },
    weightsManifest,
  };

  const pack = { manifest, files };
  const ops = await startBackend('wasm');
  const decoder = new Decoder(network, packWeights(pack), ops);
  const probe = { text: 'abc', placeholders: [] };
  const direction = { from: languages[0], to: languages[1], formality: 'auto' } as const;
  manifest.knownAnswer = answerFor(decoder, new Tokeniser({ vocabulary: model.vocabulary }).source(probe, direction));
  decoder.dispose();
  return { pack, worst: weights.reduce((a, b) => (b.error > a.error ? b : a)) };
}
