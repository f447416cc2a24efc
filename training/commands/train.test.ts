import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { nodeArguments, runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';
import { TOY_DEV, TOY_PAIRS } from '../../test-support/toy-corpus.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';

const file = scratch();
const dev = file('dev.tsv', tsv(TOY_DEV));
const corpus = file('toy.tsv', tsv(TOY_PAIRS));
const training = (run: string, ...args: string[]): string[] => [
  ...'--languages en,fr --preset small --batch-tokens 200 --no-augment'.split(' '),
  ...['--run', file(run), '--dev', dev, ...args, corpus],
];
const devBleu = (log: string): number => Number(/dev BLEU ([\d.]+)/.exec(log)?.[1]);
let log: string;

beforeAll(() => {
  log = runCommand('train', training('run', '--steps', '80', '--processes', '2', '--credit', 'Toy')).stderr;
  runCommand('export', [file('run'), '--pack', file('pack')]);
});

test('training shows its progress, and learns sentences that it never saw', () => {
  expect(log).toContain(`Preparing ${TOY_PAIRS.length - TOY_DEV.length} pairs`);
  expect(log).toMatch(/% +step \d+ .* tokens\/s +\d+ min \d+ s left/);
  expect(devBleu(log)).toBe(100);
});

test('the runtime gives the same text from the exported pack', () => {
  const { stdout } = runCommand(
    'translate',
    ['--pack', file('pack'), '--from', 'en', '--to', 'fr'],
    TOY_DEV.map(([english]) => english.replace('25', '9.99')).join('\n'),
  );
  expect(stdout).toBe(tsv(TOY_DEV.map(([, french]) => [french.replace('25', '9.99')])));
  expect(runCommand('evaluate', ['--pack', file('pack'), dev]).stdout).toBe(
    'dev.tsv\ten-fr\tBLEU 100.00\tchrF 100.00\ndev.tsv\tfr-en\tBLEU 100.00\tchrF 100.00\n',
  );
});

test('a new run can start from the pack, and keeps its credits', async () => {
  expect(
    devBleu(runCommand('train', training('again', '--steps', '2', '--processes', '1', '--from', file('pack'))).stderr),
  ).toBe(100);
  expect((await readCheckpoint(file('again'))).credits.sources).toEqual(['Toy', 'toy.tsv']);
});

test('a killed run resumes, and ends with the weights of one that was not', async () => {
  const args = (run: string): string[] => training(run, '--steps', '41', '--processes', '1', '--save-seconds', '0');
  const child = spawn(process.execPath, nodeArguments('train', ...args('killed')));
  child.stderr.on('data', (text) => String(text).includes('step 11 ') && child.kill('SIGKILL'));
  await once(child, 'close');
  expect(runCommand('train', args('killed')).stderr).toMatch(/Resuming from step [123]1\./);
  runCommand('train', args('whole'));
  const [resumed, whole] = await Promise.all(['killed', 'whole'].map((run) => readCheckpoint(file(run))));
  expect(resumed.position.tokens).toBe(whole.position.tokens);
  expect(resumed.model.weights['output/gain']).toEqual(whole.model.weights['output/gain']);
});

test('a diverging loss stops the run, and leaves the checkpoints as they were', () => {
  const checkpoints = (): Buffer =>
    Buffer.concat(['last', 'best'].map((name) => readFileSync(file(`run/${name}.checkpoint`))));
  const before = checkpoints();
  const { status, stderr } = runCommand(
    'train',
    training('run', '--steps', '200', '--rate', '1000', '--save-seconds', '0'),
  );
  expect(stderr).toContain('The loss diverged');
  expect(status).toBe(1);
  expect(checkpoints().equals(before)).toBe(true);
});

test('a run is not resumed with another network', () => {
  expect(runCommand('train', training('run', '--preset', 'paper')).stderr).toContain('holds a different network');
});

test("the paper's preset learns, within a time budget", async () => {
  const { stderr } = runCommand(
    'train',
    training('paper', '--preset', 'paper', '--minutes', '0.15', '--processes', '1'),
  );
  expect(stderr).toMatch(/100\.0% .* 0 min 0 s left/);
  const { model } = await readCheckpoint(file('paper'));
  expect(model.network).toMatchObject({ embedding: 128, units: 128, decoderLayers: 2, inputFeeding: true });
  expect(model.weights['output/bias'].some((value) => value !== 0)).toBe(true);
});
