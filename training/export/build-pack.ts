import { startBackend } from '../../src/model/backends.ts';
import { Decoder } from '../../src/model/decoder.ts';
import { answerFor } from '../../src/model/known-answer.ts';
import { weightShapes } from '../../src/model/layout.ts';
import { packWeights } from '../../src/model/weights.ts';
import { sha256 } from '../../src/pack/files.ts';
import { type Credits, type Manifest, PACK_FORMAT } from '../../src/pack/manifest.ts';
import type { Model } from '../../src/pack/model.ts';
import type { Pack } from '../../src/pack/pack.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import { quantise, type StoredWeight } from './quantise.ts';

/** About the size of a shard, so that a dropped connection loses little. */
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
export async function buildPack(
  model: Model,
  credits: Credits,
  bits?: number,
): Promise<{ pack: Pack; worst: StoredWeight }> {
  const { languages, network, maxSourceTokens } = model;
  const files = new Map<string, ArrayBuffer>();
  const listed: Manifest['files'] = [];
  const add = async (content: Uint8Array, extension: string): Promise<string> => {
    const bytes = new Uint8Array(content).buffer;
    const hash = await sha256(bytes);
    const name = `${hash.slice(0, NAME_DIGITS)}.${extension}`;
    if (!files.has(name)) listed.push({ name, size: bytes.byteLength, sha256: hash });
    files.set(name, bytes);
    return name;
  };

  const addJson = (value: object): Promise<string> => add(Buffer.from(JSON.stringify(value)), 'json');
  const vocabulary = await addJson(model.vocabulary);
  const dictionaries = model.dictionaries && (await addJson(model.dictionaries));
  const shortlist = model.shortlist && (await add(new Uint8Array(model.shortlist.slice().buffer), 'bin'));
  const weights = [...weightShapes(network)].map(([name, shape]) => quantise(name, shape, model.weights[name], bits));
  const weightsManifest: Manifest['weightsManifest'] = [];
  for (const shard of shards(weights)) {
    const bytes = Buffer.concat(shard.map((weight) => weight.bytes));
    const size = Math.ceil(bytes.length / Math.max(1, Math.round(bytes.length / SHARD_BYTES)));
    const paths: string[] = [];
    for (let at = 0; at < bytes.length; at += size) paths.push(await add(bytes.subarray(at, at + size), 'bin'));
    weightsManifest.push({ paths, weights: shard.map(({ entry }) => entry) });
  }
  const content = await sha256(Buffer.from(JSON.stringify([listed, weightsManifest])));
  const published = new Date().toISOString();
  const manifest: Manifest = {
    format: PACK_FORMAT,
    version: `${published.slice(0, 10)}-${content.slice(0, 8)}`,
    published,
    languages: [...languages],
    credits,
    network,
    maxSourceTokens,
    vocabulary,
    dictionaries,
    shortlist,
    files: listed,
    knownAnswer: { source: [], scores: [] },
    weightsManifest,
  };

  const pack = { manifest, files };
  const runtime = await startBackend('wasm');
  const decoder = new Decoder(network, packWeights(pack), runtime);
  const probe = { text: 'abc', placeholders: [] };
  const direction = { from: languages[0], to: languages[1], formality: 'auto' } as const;
  manifest.knownAnswer = answerFor(decoder, new Tokeniser({ vocabulary: model.vocabulary }).source(probe, direction));
  decoder.dispose();
  return { pack, worst: weights.reduce((a, b) => (b.error > a.error ? b : a)) };
}
