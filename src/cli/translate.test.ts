import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodeArguments, runCommand } from '../../test-support/commands.ts';
import { scratch } from '../../test-support/files.ts';
import { SHIPPED_PACK } from './pack-folder.ts';

const file = scratch();
const EN_ES = ['--from', 'en', '--to', 'es'];

test('one line for each line, and nothing else', () => {
  const { stdout, stderr, status } = runCommand('translate', EN_ES, '\ufeffwater\r\n\r\n  \r\n42\r\nwater');
  expect({ stdout, stderr, status }).toEqual({ stdout: 'agua\n\n\n42\nagua\n', stderr: '', status: 0 });
});

test('files are read in order', () => {
  const { stdout } = runCommand('translate', [
    '--from',
    'es',
    '--to',
    'en',
    '--beam',
    '1',
    file('a', 'agua\n'),
    file('empty', ''),
    file('b', '\n7\n'),
  ]);
  expect(stdout).toBe('water\n\n7\n');
});

test('a closed pipe is not an error', () => {
  const script = 'set -o pipefail; "$@" | head -n 1';
  const args = nodeArguments('translate', ...EN_ES, file('many', '1\n'.repeat(200_000)));
  const { stdout, stderr, status } = spawnSync('bash', ['-c', script, '-', process.execPath, ...args], {
    encoding: 'utf8',
  });
  expect({ stdout, stderr, status }).toEqual({ stdout: '1\n', stderr: '', status: 0 });
});

function alteredPack(
  name: string,
  alter: (manifest: { format: number; files: { sha256: string }[] }) => void,
): string[] {
  cpSync(SHIPPED_PACK, file(name), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(file(name), 'manifest.json'), 'utf8'));
  alter(manifest);
  writeFileSync(join(file(name), 'manifest.json'), JSON.stringify(manifest));
  return [...EN_ES, '--pack', file(name)];
}

test.each([
  [/between en and es, not from en to de/, ['--from', 'en', '--to', 'de']],
  [/whole number from 1 to 16/, [...EN_ES, '--beam', '0']],
  [/Cannot read .*absent/, [...EN_ES, file('absent')]],
  [/latin1, line 2: not valid UTF-8/, [...EN_ES, file('latin1', Buffer.from('1\nniño\n', 'latin1'))]],
  [/is damaged/, alteredPack('damaged', ({ files }) => Object.assign(files[2], { sha256: '0'.repeat(64) }))],
  [
    /in format 2, and this version reads format 1/,
    alteredPack('newer', (manifest) => Object.assign(manifest, { format: 2 })),
  ],
])('fails with one line: %s', (message, args) => {
  const { stdout, stderr, status } = runCommand('translate', args, '');
  expect(stderr).toMatch(message);
  expect({ stdout, status, lines: stderr.trim().split('\n').length }).toEqual({ stdout: '', status: 1, lines: 1 });
});
