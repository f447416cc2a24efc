import type { Summary } from '../select/report.ts';
import {
  BASE,
  type Choice,
  CONFIGS,
  DOUBLE_CORPUS,
  type Experiment,
  PAPER,
  RESCORED,
  SELECTIONS,
  SPECIAL_ENDING,
} from './experiments.ts';
import type { Peer } from './peers.ts';
import { plot } from './plot.ts';
import type { Quality, Result } from './score.ts';
import { nameOf, PANELS, type Sizes } from './size-figure.ts';
import { megabytes } from './sizes.ts';

export interface Findings {
  budget: string;
  languages: readonly string[];
  /** The dev set's name, and then each test set's. */
  sets: string[];
  vocabularies: readonly number[];
  sizes: Sizes;
  choices: Record<Choice, Summary>;
  results: ReadonlyMap<Experiment, Result>;
  /** The base model with its input split into sentences. */
  split: Result;
  peers: Peer[];
}

type Row = readonly (string | number)[];

function table(header: Row, rows: readonly Row[]): string {
  return [header, header.map((_, at) => (at === 0 ? '---' : '--:')), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

const bleus = ({ quality }: { quality: Quality[] }): string[] => quality.map(({ bleu }) => bleu.toFixed(1));
const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;

function sizePlots({ vocabularies, sizes }: Findings): [string, string][] {
  return Object.entries(PANELS).flatMap(([panel, configs]) =>
    Object.entries(sizes).map(([precision, own]): [string, string] => [
      `size-${panel.split(' ')[0]}-${precision}.svg`,
      plot({
        title: `Size by ${panel}, ${precision}`,
        xLabel: 'Source and target vocabulary, thousands',
        yLabel: 'MB',
        xs: vocabularies.map((total) => total / 1000),
        series: Object.fromEntries(configs.map(nameOf).map((name) => [name, own[name].map((bytes) => bytes / 1e6)])),
      }),
    ]),
  );
}

function lengthPlots({ languages, choices }: Findings): [string, string][] {
  return languages.map((language, side) => {
    const series = Object.entries(choices).map(([choice, { histograms, pairs }]) => [
      choice,
      histograms[side].map((count) => (100 * count) / pairs),
    ]);
    const xs = [...choices.random.histograms[side].keys()];
    return [
      `lengths-${language}.svg`,
      plot({
        title: `Sentence lengths, ${language}`,
        xLabel: 'Words',
        yLabel: '% of sentences',
        xs,
        series: Object.fromEntries(series),
      }),
    ];
  });
}

/** The study's files by name: `README.md` with the tables, and the plots that it shows. */
export function reportFiles(findings: Findings): [name: string, content: string][] {
  const { budget, languages, sets, vocabularies, sizes, choices, results, split, peers } = findings;
  const of = (experiment: Experiment): Result => results.get(experiment) as Result;
  const bleuColumns = sets.map((set) => `BLEU, ${set}`);
  const [figure1, figure2] = [sizePlots(findings), lengthPlots(findings)];
  const images = (files: [string, string][]): string =>
    files.map(([name, svg]) => `![${/<title>([^<]*)/.exec(svg)?.[1]}](${name})`).join('\n');
  const techniques: [string, Result][] = [
    ['Base', of(BASE)],
    ['Re-scoring', of(RESCORED)],
    ['Special word ending', of(SPECIAL_ENDING)],
    ['Double corpus', of(DOUBLE_CORPUS)],
    ['Sentence splitting', split],
  ];
  const systems = [
    ...peers,
    { name: "The paper's model at this budget (one direction)", bytes: of(PAPER).bytes[1], quality: of(PAPER).quality },
  ];
  const sections = [
    "# The study's measurements",
    `Written by \`npm run study\`. Each run had ${budget}, from ${languages.join(' to ')}. Sizes are in MB before compression.`,
    '## Figure 1: size',
    images(figure1),
    table(
      ['float32 / int8, at a vocabulary of', ...vocabularies],
      Object.entries(sizes.float32).map(([name, own]) => [
        name,
        ...own.map((bytes, at) => `${megabytes(bytes)} / ${megabytes(sizes.int8[name][at])}`),
      ]),
    ),
    '## Table 2: configs',
    table(
      ['Config', 'float32', 'int8', 'Tokens learned, millions', ...bleuColumns],
      CONFIGS.map((config) => [
        nameOf(config),
        ...of(config).bytes.map(megabytes),
        (of(config).tokens / 1e6).toFixed(2),
        ...bleus(of(config)),
      ]),
    ),
    '## Table 3 and figure 2: selection',
    table(
      ['Choice', 'Pairs', `Mean words, ${languages.join(' / ')}`, 'In-domain n-grams seen, by order', ...bleuColumns],
      SELECTIONS.map((experiment) => {
        const { pairs, meanWords, coverage } = choices[experiment.choice];
        const seen = coverage.map(({ seen, ngrams }) => percent(seen, ngrams));
        return [
          experiment.choice,
          pairs,
          meanWords.map((mean) => mean.toFixed(1)).join(' / '),
          seen.join(', '),
          ...bleus(of(experiment)),
        ];
      }),
    ),
    images(figure2),
    '## Table 4: each technique alone',
    table(
      ['Technique', ...bleuColumns, ...Object.keys(split.faults)],
      techniques.map(([name, result]) => [name, ...bleus(result), ...Object.values(result.faults)]),
    ),
    '## Table 5: peers',
    table(
      ['BLEU / chrF', 'Size', ...sets],
      systems.map(({ name, bytes, quality }) => [
        name,
        megabytes(bytes),
        ...quality.map(({ bleu, chrF }) => `${bleu.toFixed(1)} / ${chrF.toFixed(1)}`),
      ]),
    ),
  ];
  return [['README.md', `${sections.join('\n\n')}\n`], ...figure1, ...figure2];
}
