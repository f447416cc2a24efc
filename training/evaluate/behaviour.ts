import { readFilledLines } from '../../src/cli/read-lines.ts';
import { otherLanguage } from '../../src/pack/model.ts';
import type { Translator } from '../../src/translator/translator.ts';
import type { SearchOptions } from './evaluate.ts';

export interface Verdict {
  class: string;
  source: string;
  translation: string;
  kept: boolean;
}

/**
 * Runs a behaviour suite: a TSV whose header names the two languages, then class, from, must and mustNot.
 * A translation keeps its meaning if it matches the regular expression `must` and not `mustNot`.
 */
export async function checkBehaviour(translator: Translator, path: string, options: SearchOptions): Promise<Verdict[]> {
  const { languages } = translator.spec;
  const lines = await readFilledLines(path);
  const [header = [], ...rows] = lines.map((line) => line.split('\t'));
  const missing = [...languages, 'class', 'from', 'must', 'mustNot'].find((name) => !header.includes(name));
  if (missing) throw new Error(`${path} has no column named ${missing}`);

  const verdicts: Verdict[] = [];
  for (const cells of rows) {
    const row = Object.fromEntries(header.map((name, column) => [name, cells[column] ?? '']));
    const { from, must, mustNot } = row;
    const [translation] = await translator.translate([row[from]], {
      ...options,
      from,
      to: otherLanguage(languages, from),
    });
    const matches = (pattern: string): boolean => new RegExp(pattern, 'isu').test(translation);
    verdicts.push({
      class: row.class,
      source: row[from],
      translation,
      kept: matches(must) && !(mustNot && matches(mustNot)),
    });
  }
  return verdicts;
}

/** Each failure, then the share kept in each class and in all. */
export function describeVerdicts(verdicts: readonly Verdict[]): string[] {
  const tally = (name: string, group: readonly Verdict[]): string => {
    const kept = group.filter((verdict) => verdict.kept).length;
    return `${name}\t${kept} of ${group.length}\t${((100 * kept) / group.length).toFixed(1)}%`;
  };
  return [
    ...verdicts
      .filter(({ kept }) => !kept)
      .map((verdict) => `lost\t${verdict.class}\t${verdict.source}\t${verdict.translation}`),
    ...[...new Set(verdicts.map((verdict) => verdict.class))].map((name) =>
      tally(
        name,
        verdicts.filter((verdict) => verdict.class === name),
      ),
    ),
    tally('all', verdicts),
  ];
}
