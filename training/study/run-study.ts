import { join, parse } from 'node:path';
import { writeAtomically } from '../../src/cli/write-atomically.ts';
import { readAllPairs } from '../corpus/read.ts';
import { dictionaryFiles, readEntries } from '../prepare/dictionary.ts';
import type { Recipe } from '../recipe/recipe.ts';
import { runStage } from '../recipe/stages.ts';
import { choiceFile, chooseTexts } from './choices.ts';
import { BASE, type Experiment, PAPER } from './experiments.ts';
import { faultProbes } from './faults.ts';
import { scorePeers } from './peers.ts';
import { reportFiles } from './report.ts';
import { type Result, scoreRun } from './score.ts';
import { measureSizes, VOCABULARIES } from './size-figure.ts';
import { trainAll } from './train-all.ts';

export interface StudyOptions {
  run: string;
  output: string;
  /** Source words in each training text. */
  words: number;
  largestVocabulary: number;
}

/** Every stage is skipped when it is up to date, and nothing else runs while a model trains. */
export async function runStudy(recipe: Recipe, { run, output, words, largestVocabulary }: StudyOptions): Promise<void> {
  const { languages, dictionary, schedule } = recipe;
  if (!dictionary || recipe.dev.length !== 1) throw new Error("The study's recipe needs a dictionary and one dev file");
  const files = [...recipe.dev, ...recipe.test.map(({ file }) => file)];
  const sets = await Promise.all(files.map((file) => readAllPairs([file], languages)));
  const [entryFiles] = await dictionaryFiles(dictionary.folder, languages);
  const probes = faultProbes(sets[0], await readEntries(entryFiles), languages);
  const kept = async <Value>(
    name: string,
    settings: unknown,
    inputs: string[],
    work: () => Promise<Value>,
  ): Promise<Value> =>
    JSON.parse(
      await runStage(run, { name, settings, inputs, outputs: [], work: async () => JSON.stringify(await work()) }),
    );

  const choices = await chooseTexts(recipe, run, words);
  const checkpoints = await trainAll(recipe, run);
  const score = (experiment: Experiment, split: boolean): Promise<Result> => {
    const checkpoint = checkpoints.get(experiment) as string;
    const name = `score-${experiment.name}${split ? '-split' : ''}`;
    return kept(name, {}, [checkpoint, ...files, ...entryFiles], () => scoreRun(checkpoint, split, sets, probes));
  };
  const results = new Map<Experiment, Result>();
  for (const experiment of checkpoints.keys()) results.set(experiment, await score(experiment, experiment === PAPER));

  const vocabularies = VOCABULARIES.filter((total) => total <= largestVocabulary);
  const text = choiceFile(run, 'random');
  const sizes = await kept('sizes', vocabularies, [text], async () =>
    measureSizes({ pairs: await readAllPairs([text], languages), weight: 1 }, languages, vocabularies),
  );
  const findings = {
    budget: schedule.minutes ? `${schedule.minutes} minutes on one core` : `${schedule.steps} steps`,
    sets: files.map((file) => parse(file).name),
    split: await score(BASE, true),
    peers: languages.join() === 'en,es' ? await scorePeers(sets) : [],
  };
  for (const [name, content] of reportFiles({ ...findings, languages, vocabularies, sizes, choices, results })) {
    await writeAtomically(join(output, name), content);
  }
}
