import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bruteForce } from '../../test-support/brute-force.ts';
import { nodeArguments, runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';
import { Random } from '../random.ts';

const file = scratch();
const random = new Random(1);
const sentence = (): string => Array.from({ length: 1 + random.below(6) }, () => random.pick('abcde')).join(' ');
const sources = Array.from({ length: 150 }, sentence);
const typed = Array.from({ length: 6 }, sentence);
const pairs = sources.map((source, i) => [source.toUpperCase(), ` Línea  ${i}`]);
const pool = file('pool.tsv', tsv(pairs));
const options = ['--in-domain', file('typed.txt', typed.join('\n')), '--threshold', '3', '--partitions', '4'];

function choose(numbers: number[]): number[] {
  return bruteForce(
    numbers.map((i) => sources[i]),
    typed,
    { order: 5, threshold: 3, equation: 2 },
  ).map((i) => numbers[i]);
}
const candidates = [0, 1, 2, 3].flatMap((partition) => choose([...sources.keys()].filter((i) => i % 4 === partition)));
const chosen = choose(candidates.sort((a, b) => a - b));
const expected = tsv(chosen.map((i) => pairs[i]));

test('partitions and a second pass write the chosen pairs unaltered, with a report', () => {
  const { stdout, stderr } = runCommand('select', [...options, '--report', file('report.json'), pool]);
  expect(stdout).toBe(expected);
  expect(stderr).toContain(`Chose ${chosen.length} of 150 pairs`);
  const { before, after } = JSON.parse(readFileSync(file('report.json'), 'utf8'));
  expect(before.histograms[0][1]).toBe(sources.filter((source) => source.length === 1).length);
  expect(after.histograms[1][2]).toBe(chosen.length);
  expect(after.coverage).toEqual(before.coverage);
  expect(before.coverage[0].ngrams).toBe(new Set(typed.join(' ').split(' ')).size);
});

test('partitions as commands of their own merge to the same result', () => {
  const parts = ['4', '2', '1', '3'].map((k) =>
    file(`part${k}`, runCommand('select', [...options, '--partition', k, pool]).stdout),
  );
  expect(runCommand('select', [...options, '--merge', ...parts]).stdout).toBe(expected);
});

test.skipIf(spawnSync('parallel', ['--version']).error)('GNU parallel can run the partitions', () => {
  const job = [process.execPath, ...nodeArguments('select', ...options, '--partition', '{}', pool)];
  const { stdout } = spawnSync('parallel', ['--quote', ...job, ':::', '1', '2', '3', '4']);
  expect(runCommand('select', [...options, '--merge', '-'], stdout).stdout).toBe(expected);
});

test.each([
  [/no partition 5 of 4/, ['--partition', '5', pool]],
  [/pool\.tsv, line 1: not the output of select --partition/, ['--merge', pool]],
  [/whole number from 1 to 2/, ['--equation', '3', pool]],
])('refuses with %s', (message, args) => {
  expect(runCommand('select', [...options, ...args])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
