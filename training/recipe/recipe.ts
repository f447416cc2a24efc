import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { NetworkConfigSchema, positiveInteger } from '../../src/pack/network-config.ts';
import { parseJson } from '../../src/pack/parse-json.ts';
import { FORMALITIES } from '../../src/text/tags.ts';
import { DEFAULTS } from '../../src/translator/options.ts';
import { CLEANING } from '../corpus/clean.ts';
import { AUGMENTATION, type Augmentation } from '../prepare/augment.ts';
import { LIMITS, SELECTION, type Selection } from '../select/settings.ts';
import { PRESETS, type PresetName } from '../trainer/presets.ts';
import { DECAY } from '../trainer/schedule.ts';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const positive = v.pipe(v.number(), v.gtValue(0));
const weight = v.optional(v.pipe(v.number(), v.minValue(0)), 1);
const paths = v.array(v.string());
const language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/));
const setting = (name: keyof Selection): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(positiveInteger, v.maxValue(LIMITS[name])), SELECTION[name]);

const SourceSchema = v.strictObject({
  name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  files: v.pipe(paths, v.nonEmpty()),
  weight,
  from: v.optional(language),
  /** Words and short terms, of which only those that the other sources bear out are used. */
  lexicon: v.optional(v.boolean(), false),
  skip: v.optional(v.record(v.string(), v.string())),
  credit: v.string(),
});

const ModelSchema = v.strictObject({
  preset: v.picklist(Object.keys(PRESETS) as PresetName[]),
  network: v.optional(NetworkConfigSchema),
});

const ScheduleSchema = v.strictObject({
  minutes: v.optional(positive),
  steps: v.optional(positiveInteger),
  decay: v.optional(share, DECAY),
  rate: v.optional(positive),
  weightDecay: v.optional(share),
  batchTokens: v.optional(positiveInteger),
});

const RecipeSchema = v.pipe(
  v.strictObject({
    languages: v.strictTuple([language, language]),
    licence: v.string(),
    seed: v.optional(v.pipe(v.number(), v.integer()), 1),
    sources: v.pipe(v.array(SourceSchema), v.nonEmpty()),
    dictionary: v.optional(v.strictObject({ folder: v.string(), credit: v.string() })),
    dev: paths,
    test: v.array(
      v.strictObject({ file: v.string(), formality: v.optional(v.picklist(FORMALITIES), DEFAULTS.formality) }),
    ),
    heldOut: v.optional(paths, []),
    cleaning: v.optional(
      v.strictObject({
        maxWords: v.optional(positiveInteger, CLEANING.maxWords),
        maxRatio: v.optional(positive, CLEANING.maxRatio),
        heldOutWords: v.optional(positiveInteger, CLEANING.heldOutWords),
      }),
      {},
    ),
    selection: v.optional(
      v.strictObject({
        inDomain: v.string(),
        pool: v.pipe(v.array(v.string()), v.nonEmpty()),
        weight,
        order: setting('order'),
        threshold: setting('threshold'),
        equation: v.optional(v.picklist([1, 2]), SELECTION.equation),
        partitions: setting('partitions'),
      }),
    ),
    preparation: v.optional(
      v.strictObject({
        specialEnding: v.optional(v.boolean(), true),
        doubleCorpus: v.optional(v.boolean(), false),
        augmentation: v.optional(v.record(v.picklist(Object.keys(AUGMENTATION) as (keyof Augmentation)[]), share), {}),
      }),
      {},
    ),
    model: ModelSchema,
    schedule: ScheduleSchema,
    bits: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(8)), 8),
  }),
  v.check(({ schedule }) => Boolean(schedule.minutes ?? schedule.steps), 'schedule needs minutes or steps'),
  v.check(({ languages }) => languages[0] !== languages[1], 'the two languages must differ'),
  v.check(
    ({ sources }) => new Set(sources.map(({ name }) => name)).size === sources.length,
    'each source needs its own name',
  ),
  v.check(
    ({ sources, languages }) => sources.every(({ from }) => !from || languages.includes(from)),
    'a source\'s "from" must be one of the languages',
  ),
  v.check(
    ({ sources, selection }) => selection?.pool.every((name) => sources.some((source) => source.name === name)) ?? true,
    'selection.pool must list names of sources',
  ),
);

export type Recipe = v.InferOutput<typeof RecipeSchema>;

const OWN_DATA = fileURLToPath(new URL('../../data', import.meta.url));

/** Reads a recipe, and resolves each of its paths: in the folder `data`, or else in the project's own. */
export async function readRecipe(path: string, data = OWN_DATA): Promise<Recipe> {
  const recipe = parseJson(RecipeSchema, await readFile(path), path);
  const locate = (file: string): string => {
    const found = [data, OWN_DATA].map((folder) => resolve(folder, file)).find(existsSync);
    if (!found) throw new Error(`${path} needs ${file}, which is not in ${data}. Give its folder with --data`);
    return found;
  };
  const { sources, dictionary, dev, test, heldOut, selection } = recipe;
  return {
    ...recipe,
    sources: sources.map((source) => ({ ...source, files: source.files.map(locate) })),
    dictionary: dictionary && { ...dictionary, folder: locate(dictionary.folder) },
    dev: dev.map(locate),
    test: test.map((entry) => ({ ...entry, file: locate(entry.file) })),
    heldOut: heldOut.map(locate),
    selection: selection && { ...selection, inDomain: locate(selection.inDomain) },
  };
}
